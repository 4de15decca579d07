import { Collider, Steered } from '../../../src/components/index.ts';
import { Perks } from '../../../src/components/overdrive.ts';
import { defineSystem, type System } from '../../../src/engine/system.ts';
import { sizeFactor, speedFactor, type BuildSettings } from './build.ts';

export interface FittingSettings extends BuildSettings {
  readonly speed: number;
  readonly radius: number;
}

/** Sets the player's speed and size by its perks. */
export function fittings(settings: FittingSettings): System {
  return defineSystem({
    name: 'fittings',
    query: [Perks, Steered, Collider],
    run(world, players) {
      for (const player of players) {
        world.store(Steered).speed[player] = settings.speed * speedFactor(world, settings);
        world.store(Collider).radius[player] = settings.radius * sizeFactor(world, settings);
      }
    },
  });
}
