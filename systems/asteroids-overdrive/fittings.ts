import { Collider, Steered } from '../../src/components/index.ts';
import { Perks } from '../../src/components/overdrive.ts';
import { defineSystem, type System } from '../../src/engine/system.ts';
import { sizeFactor, speedFactor, type BuildSettings } from '../overdrive/perks/build.ts';

export interface FittingSettings extends BuildSettings {
  readonly speed: number;
  readonly radius: number;
}

/** Sets the rocket's speed and size by its perks. */
export function fittings(settings: FittingSettings): System {
  return defineSystem({
    name: 'fittings',
    query: [Perks, Steered, Collider],
    run(world, rockets) {
      for (const rocket of rockets) {
        world.store(Steered).speed[rocket] = settings.speed * speedFactor(world, settings);
        world.store(Collider).radius[rocket] = settings.radius * sizeFactor(world, settings);
      }
    },
  });
}
