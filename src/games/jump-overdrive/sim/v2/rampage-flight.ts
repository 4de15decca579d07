import { InPlay } from '#engine';
import { currentStage } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import { Flight } from '../components.ts';
import { takeOff } from '../systems/flight.ts';

const SPEED = 4.5;

/**
 * The tower has few monsters to crash through, so a rampage there is also a flight. A boss's stage
 * has none, as the camera stops at its arena.
 */
export const rampageFlight = definePerEntitySystem({
  name: 'rampage-flight',
  query: [InPlay],
  runFor(world, fox) {
    for (const { amount: ticks } of world.eventsFor(fox, 'rampaged')) {
      if (world.has(fox, Flight) || currentStage(world).boss) continue;
      takeOff(world, fox, 'propeller', { speed: SPEED, ticks });
    }
  },
});
