import { PowerUps } from '#components/index';
import { defineSystem } from '#engine/system';
import type { PickupEffects } from './pickups.ts';

type Timer = keyof typeof PowerUps.fields;

const TIMERS = Object.keys(PowerUps.fields) as Timer[];

/** Counts each of the `PowerUps` timers down to 0, a tick at a time. */
export const powerUpTimers = defineSystem({
  name: 'power-up-timers',
  query: [PowerUps],
  run(world, entities) {
    for (const timer of TIMERS) {
      const ticksLeft = world.store(PowerUps)[timer];
      for (const entity of entities) {
        if (ticksLeft[entity] <= 0) continue;
        ticksLeft[entity] = Math.max(0, ticksLeft[entity] - 1);
        if (ticksLeft[entity] === 0) world.emit('poweredDown', entity);
      }
    }
  },
});

/** The effects of the timed pickups, each of which sets its timer to the full length. */
export function timerEffects(lengths: Readonly<Record<Timer, number>>): PickupEffects {
  return {
    shield: (world, ship) => (world.store(PowerUps).shieldTicks[ship] = lengths.shieldTicks),
    rapidFire: (world, ship) =>
      (world.store(PowerUps).rapidFireTicks[ship] = lengths.rapidFireTicks),
    scoreMultiplier: (world, ship) =>
      (world.store(PowerUps).multiplierTicks[ship] = lengths.multiplierTicks),
  };
}
