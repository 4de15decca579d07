import { SpawnTimer } from '#components/index';
import { defineSystem, type System, type World } from '#engine';

export interface Source<W> {
  /** The kind to spawn. If `spawn` is given, this only names the timer in the inspector. */
  readonly kind: string;
  /** Ticks between spawns as a run begins. A system may change the timer's `interval` later. */
  readonly every: number | ((world: W) => number);
  readonly spawn?: (world: W) => void;
}

/** Spawns from each source at its own interval. The first spawn comes after one interval. */
export function spawner<W extends World>(sources: readonly Source<W>[]): System<W> {
  return defineSystem<W>({
    name: 'spawner',
    query: [SpawnTimer],
    setup(world) {
      sources.forEach(({ kind, every }, source) => {
        const interval = typeof every === 'number' ? every : every(world);
        world.spawnBookkeeping(`${kind} timer`, SpawnTimer, { source, interval });
      });
    },
    run(world, timers) {
      const { source, interval, waited } = world.store(SpawnTimer);
      for (const timer of timers) {
        if (interval[timer] <= 0) continue;
        for (waited[timer]++; waited[timer] >= interval[timer]; waited[timer] -= interval[timer]) {
          const { kind, spawn } = sources[source[timer]];
          if (spawn) spawn(world);
          else world.spawn(kind);
        }
      }
    },
  });
}
