import { Collider } from '../../src/components/index.ts';
import { Climate, Slipping } from '../../src/components/jump-overdrive.ts';
import { Momentum, Weight } from '../../src/components/jump.ts';
import { Perks } from '../../src/components/overdrive.ts';
import { power } from '../../src/engine/maths.ts';
import { defineSystem, type System } from '../../src/engine/system.ts';

/** In pixels a tick, each tick. */
export interface Grip {
  readonly acceleration: number;
  readonly friction: number;
}

export interface HandlingSettings {
  readonly grip: Grip;
  readonly iceGrip: Grip;
  readonly topSpeed: number;
  readonly radius: number;
  readonly boosterGain: number;
  readonly slimLoss: number;
}

/** Sets the fox's steering, weight and size by its perks, its footing and the climate. */
export function handling(settings: HandlingSettings): System {
  return defineSystem({
    name: 'handling',
    query: [Perks, Momentum, Climate],
    run(world, foxes) {
      const { booster, slim } = world.store(Perks);
      const { acceleration, friction, topSpeed } = world.store(Momentum);
      for (const fox of foxes) {
        const grip = world.has(fox, Slipping) ? settings.iceGrip : settings.grip;
        const boost = 1 + settings.boosterGain * booster[fox];
        acceleration[fox] = grip.acceleration * boost;
        friction[fox] = grip.friction * boost;
        topSpeed[fox] = settings.topSpeed * boost;
        world.store(Weight).gravity[fox] = world.store(Climate).gravity[fox];
        world.store(Collider).radius[fox] =
          settings.radius * power(1 - settings.slimLoss, slim[fox]);
      }
    },
  });
}
