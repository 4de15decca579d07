import { PowerUps } from '#components/index';
import { defineSystem, type Entity, type World } from '#engine';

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

type TimedWorld = World<{ readonly powerUps: Readonly<Record<Timer, number>> }>;

/** The pickup effect that sets one of the `PowerUps` timers to its length in `rules.powerUps`. */
export function startTimer(timer: Timer): (world: TimedWorld, player: Entity) => void {
  return (world, player) => (world.store(PowerUps)[timer][player] = world.rules.powerUps[timer]);
}
