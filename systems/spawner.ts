import { defineResource } from '../src/engine/resource.ts';
import { defineSystem, type System } from '../src/engine/system.ts';
import type { World } from '../src/engine/world.ts';

export interface Source<W extends World> {
  /** Ticks between spawns. It may be a fraction and may change; Infinity holds the source back. */
  readonly every: (world: W) => number;
  readonly spawn: (world: W) => void;
}

/**
 * Spawns from each source on its own beat. The first spawn comes after one interval.
 *
 * A fraction returned from a function is allocated on the heap. To spare that on every tick, give
 * `stageOf`: the intervals are then asked for again only when its whole number changes.
 */
export function spawner<W extends World>(
  sources: readonly Source<W>[],
  stageOf: (world: W) => number = (world) => world.tick,
): System<W> {
  const Timers = defineResource('SpawnTimers', () => ({
    stage: undefined as number | undefined,
    intervals: new Float64Array(sources.length),
    waited: new Float64Array(sources.length),
  }));
  return defineSystem({
    name: 'spawner',
    run(world: W) {
      const timers = world.resource(Timers);
      const { intervals, waited } = timers;
      const stage = stageOf(world);
      const isStale = stage !== timers.stage;
      timers.stage = stage;
      for (let i = 0; i < sources.length; i++) {
        if (isStale) intervals[i] = sources[i].every(world);
        if (intervals[i] === Infinity) continue;
        for (waited[i]++; waited[i] >= intervals[i]; waited[i] -= intervals[i])
          sources[i].spawn(world);
      }
    },
  });
}
