import { currentStage } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import { Flight, Progress } from '../components.ts';
import { takeOff } from '../systems/flight.ts';

const SPEED = 4.5;

/**
 * The tower has few monsters to crash through, so a rampage there is also a flight. A boss's stage
 * has none, as the camera stops at its arena.
 */
export const rampageFlight = definePerEntitySystem({
  name: 'rampage-flight',
  query: [Progress],
  runFor(world, fox) {
    for (const { amount: ticks } of world.events.of('rampaged')) {
      if (world.has(fox, Flight) || currentStage(world).boss) continue;
      takeOff(world, 'propeller', { speed: SPEED, ticks });
    }
  },
});
