import sounds from '#assets/asteroids-overdrive/sounds.json';
import { RectangleShape } from '#components/overdrive';
import { ahead } from '#view';
import { drawEntryMarker } from '#view/asteroid-field/marker';
import { Depth } from '#view/overdrive/draw-context';
import type { EnemyViews } from '../drawers/helpers.ts';

const LINK_LENGTH = 64;

export default {
  wall: {
    draw(context, entity, at) {
      const { sprites, world } = context;
      const { halfWidth, halfHeight } = world.store(RectangleShape);
      const isVertical = halfHeight[entity] > halfWidth[entity];
      const halfLength = isVertical ? halfHeight[entity] : halfWidth[entity];
      const { board } = world.rules;
      // A wall runs from the board's edge to the gap that the rocket can fly through.
      const startsAtEdge = (isVertical ? at.y : at.x) - halfLength < 1;
      const angle = (isVertical ? Math.PI / 2 : 0) + (startsAtEdge ? 0 : Math.PI);
      const pose = { rotation: angle, depth: Depth.threat };
      const firstLink = halfLength - 30 - LINK_LENGTH / 2;
      for (let along = firstLink; along > -halfLength - 32; along -= LINK_LENGTH - 0.5) {
        const link = ahead(at, angle, along);
        sprites.draw('wall-link', link.x, link.y, pose);
        drawEntryMarker(context, entity, link, 0.9);
      }
      const cap = ahead(at, angle, halfLength - 24);
      if (cap.x > -60 && cap.x < board.maxX + 60) sprites.draw('wall-cap', cap.x, cap.y, pose);
    },
    sounds: { appeared: sounds.wall },
    gameOver: { text: 'Flew into a wall', picture: 'wall-cap' },
  },
} satisfies EnemyViews;
