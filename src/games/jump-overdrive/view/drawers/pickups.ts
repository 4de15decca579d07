import { clamp } from '#engine';
import { ahead } from '#view';
import { drawEvolutionRays } from '#view/overdrive/build-drawers';
import {
  Depth,
  headingOf,
  perkPictureOf,
  iconSideOf,
  wingmanPose,
} from '#view/overdrive/draw-context';
import type { ByKind } from '#view/overdrive/enemy-views';
import { gatesToDraw, drawsSharedGate } from '#view/overdrive/gate-signs';
import { PLATFORM_DEPTH, sway, toFox, type Drawer } from './helpers.ts';

/** Each gate's picture from left to right, and the way from its centre to where the perk's icon goes. */
const WIDE_GATES = { pictures: ['gate-left', 'gate-right'], icon: { x: -73, y: 1 } };
const NARROW_GATES = {
  pictures: ['narrow-gate-left', 'narrow-gate-middle', 'narrow-gate-right'],
  icon: { x: 0, y: -29 },
};

function pickupDrawer(picture: string): Drawer {
  return (context, entity, { x, y }) => {
    const rotation = 0.14 * sway(context, entity, 0.05);
    const bob = 2 * sway(context, entity, 0.08);
    context.sprites.draw(picture, x, y - 2 + bob, { rotation, depth: Depth.loot });
  };
}

export const pickupDrawers: ByKind<Drawer> = {
  star: pickupDrawer('gold-star'),
  bigStar: pickupDrawer('big-star'),
  heart: pickupDrawer('heart'),
  shoes: pickupDrawer('shoes'),
  propeller: pickupDrawer('propeller'),
  jetpack: pickupDrawer('jetpack'),
  shield: pickupDrawer('shield'),

  acorn(context, entity, at) {
    const { sprites, tick } = context;
    // An acorn flies up, give or take its aim, unless it has ricocheted.
    const heading = headingOf(context, entity);
    const tail = ahead(at, heading, -34);
    const rotation = heading + Math.PI / 2;
    sprites.draw('speed', tail.x, tail.y, {
      rotation,
      scale: 1.6,
      scaleY: 0.6,
      depth: Depth.trail,
    });
    sprites.draw('acorn', at.x, at.y, { rotation: rotation + 0.3 * Math.sin(tick * 0.5) });
  },

  gate(context, entity, { x, y }) {
    const { sprites, world } = context;
    const isNarrow = gatesToDraw(world).length > WIDE_GATES.pictures.length;
    const { pictures, icon } = isNarrow ? NARROW_GATES : WIDE_GATES;
    const column = clamp(
      Math.floor((x / world.rules.view.width) * pictures.length),
      0,
      pictures.length - 1,
    );
    const depth = PLATFORM_DEPTH - 0.01;
    drawEvolutionRays(context, entity, { x, y: y - 8 }, { scale: 0.85, depth: depth - 0.01 });
    if (drawsSharedGate(world, entity)) sprites.draw(pictures[column], x, y, { depth });
    // A narrow gate's icon reaches up to the row above, so it goes in front of the platforms.
    const spot = { x: x + icon.x + 24 * iconSideOf(world, entity), y: y + icon.y };
    if (isNarrow) sprites.draw('rosette', spot.x, spot.y, { depth: Depth.loot });
    const scale = 0.54 + 0.03 * sway(context, entity, 0.1);
    sprites.draw(perkPictureOf(world, entity), spot.x, spot.y, {
      scale,
      depth: isNarrow ? Depth.loot : depth,
    });
  },

  beacon: ({ sprites }, _entity, { x, y }) =>
    sprites.draw('bubble', x, y - 7, { depth: Depth.player }),

  wingman(context, entity, at) {
    const { sprites, world, tick } = context;
    const { scale, alpha } = wingmanPose(world, entity);
    const picture = `bird-${1 + (Math.floor(Math.abs(tick) / 11) % 2)}`;
    // The bird circles clockwise, so it faces right while it is above the fox.
    const facing = toFox(context, at).y > 0 ? 1 : -1;
    sprites.draw(picture, at.x, at.y, { scale: facing * scale, scaleY: scale, alpha });
  },
};
