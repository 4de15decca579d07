import { Depth, perkPictureOf, wingmanPose } from '#view/overdrive/draw-context';
import type { ByKind } from '#view/overdrive/enemy-views';
import { PLATFORM_DEPTH, sway, toFox, type Drawer } from './helpers.ts';

/** From a gate's centre to the spot on its picture where the perk's icon goes. */
const PERK_ICON_OFFSET = { x: -73, y: 1 };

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

  acorn({ sprites, tick }, _entity, { x, y }) {
    sprites.draw('speed', x, y + 34, { scale: 1.6, scaleY: 0.6, depth: Depth.trail });
    sprites.draw('acorn', x, y, { rotation: 0.3 * Math.sin(tick * 0.5) });
  },

  gate(context, entity, { x, y }) {
    const { sprites, world } = context;
    const side = x < world.rules.view.width / 2 ? 'left' : 'right';
    const depth = PLATFORM_DEPTH - 0.01;
    sprites.draw(`gate-${side}`, x, y, { depth });
    const icon = perkPictureOf(world, entity);
    const scale = 0.54 + 0.03 * sway(context, entity, 0.1);
    sprites.draw(icon, x + PERK_ICON_OFFSET.x, y + PERK_ICON_OFFSET.y, { scale, depth });
  },

  wingman(context, entity, at) {
    const { sprites, world, tick } = context;
    const { scale, alpha } = wingmanPose(world, entity);
    const picture = `bird-${1 + (Math.floor(Math.abs(tick) / 11) % 2)}`;
    // The bird circles clockwise, so it faces right while it is above the fox.
    const facing = toFox(context, at).y > 0 ? 1 : -1;
    sprites.draw(picture, at.x, at.y, { scale: facing * scale, scaleY: scale, alpha });
  },
};
