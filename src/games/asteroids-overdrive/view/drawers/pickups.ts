import { Lifetime } from '#components/index';
import { clamp, Identity } from '#engine';
import { Gate } from '#components/overdrive';
import { pickupPose } from '#view/asteroid-field/poses';
import { drawEvolutionRays } from '#view/overdrive/build-drawers';
import {
  Depth,
  headingOf,
  perkPictureOf,
  iconSideOf,
  wingmanPose,
} from '#view/overdrive/draw-context';
import type { ByKind } from '#view/overdrive/enemy-views';
import { drawsSharedGate } from '#view/overdrive/gate-signs';
import { THROUGH_ROCKS, type Drawer } from './helpers.ts';

function lootDrawer(picture: string): Drawer {
  return ({ sprites, world, tick }, entity, { x, y }) => {
    const pose = world.has(entity, Lifetime) ? pickupPose(world, entity, tick) : undefined;
    const rotation = 0.25 * Math.sin(tick * 0.08 + world.serialOf(entity));
    // There can be hundreds, so their poses are not spread into new objects.
    sprites.draw(picture, x, y, {
      scale: pose?.scale,
      alpha: pose?.alpha,
      rotation,
      isUpright: true,
      depth: Depth.loot,
    });
  };
}

export const pickupDrawers: ByKind<Drawer> = {
  gem: lootDrawer('gem'),
  nugget: lootDrawer('nugget'),
  heart: lootDrawer('heart'),

  portal(context, entity, { x, y }) {
    const { sprites, world, tick } = context;
    const { opensAt } = world.store(Gate);
    const bornAt = world.store(Identity).bornAt[entity];
    const openness = clamp((tick - bornAt) / (opensAt[entity] - bornAt), 0, 1);
    const pose = { scale: openness * (2 - openness), depth: Depth.warning - 0.1 };
    drawEvolutionRays(context, entity, { x, y }, { ...pose, scale: 1.3 * pose.scale });
    const side = iconSideOf(world, entity);
    const iconPose = { ...pose, scale: (side ? 0.6 : 0.85) * pose.scale, isUpright: true };
    const icon = [perkPictureOf(world, entity), x + 21 * side, y] as const;
    const hasRing = drawsSharedGate(world, entity);
    if (hasRing) {
      sprites.draw('gate', x, y, { ...pose, rotation: tick * 0.01 });
      sprites.draw('gate-swirl', x, y, { ...pose, rotation: tick * -0.05 });
    }
    sprites.draw(...icon, iconPose);
    if (world.rules.evolutions.length === 0) return;
    if (hasRing) sprites.draw('gate', x, y, { ...pose, rotation: tick * 0.01, ...THROUGH_ROCKS });
    sprites.draw(...icon, { ...iconPose, ...THROUGH_ROCKS });
  },

  beacon: ({ sprites }, _entity, { x, y }) =>
    sprites.draw('halo', x, y, { scale: 1.6, depth: Depth.halo }),

  wingman(context, entity, { x, y }) {
    const rotation = headingOf(context, entity);
    context.sprites.draw('wingman', x, y, { ...wingmanPose(context.world, entity), rotation });
  },
};
