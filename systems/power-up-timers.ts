import { PowerUps } from '#components/index';
import { defineSystem, type Component, type Entity, type System, type World } from '#engine';

type Timer = keyof typeof PowerUps.fields;

/** Counts each field of `timers`, such as `PowerUps`, down to 0, a tick at a time. */
export function powerUpTimers(timers: Component): System {
  const names = Object.keys(timers.fields);
  return defineSystem({
    name: 'power-up-timers',
    query: [timers],
    run(world, entities) {
      for (const name of names) {
        const ticksLeft = world.store(timers)[name];
        for (const entity of entities) {
          if (ticksLeft[entity] <= 0) continue;
          ticksLeft[entity] = Math.max(0, ticksLeft[entity] - 1);
          if (ticksLeft[entity] === 0) world.emit('poweredDown', entity);
        }
      }
    },
  });
}

type TimedWorld<T extends Timer> = World<{ readonly powerUps: Readonly<Record<T, number>> }>;

/** The pickup effect that sets one of the `PowerUps` timers to its length in `rules.powerUps`. */
export function startTimer<T extends Timer>(
  timer: T,
): (world: TimedWorld<T>, player: Entity) => void {
  return (world, player) => (world.store(PowerUps)[timer][player] = world.rules.powerUps[timer]);
}
