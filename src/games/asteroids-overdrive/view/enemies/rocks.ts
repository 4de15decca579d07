import { Collider } from '#components/index';
import { rockPicture, tumble } from '#view/asteroid-field/poses';
import { drawThreat, type Drawer, type EnemyViews } from '../drawers/helpers.ts';

/** The radius that the rocks' pictures are drawn for. */
const ROCK_RADIUS = 27;

const drawRock: Drawer = (context, entity, at) => {
  const id = context.world.serialOf(entity);
  const radius = context.world.store(Collider).radius[entity];
  const rotation = tumble(id, context.tick);
  const scale = (radius + 1) / (ROCK_RADIUS + 1);
  drawThreat(context, entity, at, rockPicture(id), { radius, rotation, scale });
};

export default {
  pebble: { draw: drawRock, gameOver: { text: 'Hit by a pebble', picture: 'rock-2' } },
  asteroid: { draw: drawRock, gameOver: { text: 'Hit by an asteroid', picture: 'rock-1' } },
  boulder: {
    draw(context, entity, at) {
      const id = context.world.serialOf(entity);
      const rotation = tumble(id, context.tick / 2);
      drawThreat(context, entity, at, `boulder-${1 + (id % 2)}`, { radius: 48, rotation });
    },
    gameOver: { text: 'Crushed by a boulder', picture: 'boulder-1' },
  },
} satisfies EnemyViews;
