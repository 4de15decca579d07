import { Collider, Steered } from '#components/index';
import { Hearts } from '#components/overdrive';
import type { System } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { withPerks } from './perk.ts';

/** Sets the player's speed and size by its perks. */
export function speedAndSize(base: { readonly speed: number; readonly radius: number }): System {
  return definePerEntitySystem({
    name: 'speed-and-size',
    query: [Hearts, Steered, Collider],
    runFor(world, player) {
      world.store(Steered).speed[player] = withPerks(world, player, 'speed', base.speed);
      world.store(Collider).radius[player] = withPerks(world, player, 'size', base.radius);
    },
  });
}
