import { Collider, Steered } from '../../src/components/index.ts';
import { Perks } from '../../src/components/overdrive.ts';
import { power } from '../../src/engine/maths.ts';
import { defineSystem, type System } from '../../src/engine/system.ts';

export interface FittingSettings {
  readonly speed: number;
  readonly radius: number;
  readonly boosterGain: number;
  readonly slimLoss: number;
}

/** Sets the rocket's speed and size by its perks. */
export function fittings({ speed, radius, boosterGain, slimLoss }: FittingSettings): System {
  return defineSystem({
    name: 'fittings',
    query: [Perks, Steered, Collider],
    run(world, rockets) {
      const { booster, slim } = world.store(Perks);
      for (const rocket of rockets) {
        world.store(Steered).speed[rocket] = speed * (1 + boosterGain * booster[rocket]);
        world.store(Collider).radius[rocket] = radius * power(1 - slimLoss, slim[rocket]);
      }
    },
  });
}
