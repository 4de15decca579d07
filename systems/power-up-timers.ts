import { defineSystem, type System } from '../src/engine/system.ts';
import type { Stats, World } from '../src/engine/world.ts';

/** Counts each of these stats down to 0, a tick at a time. */
export function powerUpTimers<Timer extends string>(
  timers: readonly Timer[],
): System<World<Stats & Record<Timer, number>>> {
  return defineSystem({
    name: 'power-up-timers',
    run(world: World<Stats & Record<Timer, number>>) {
      const ticksLeft: Record<Timer, number> = world.stats;
      for (const timer of timers) {
        if (ticksLeft[timer] <= 0) continue;
        ticksLeft[timer] = Math.max(0, ticksLeft[timer] - 1);
        if (ticksLeft[timer] === 0) world.emit('poweredDown', world.player);
      }
    },
  });
}
