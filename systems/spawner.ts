import { defineResource } from '../src/engine/resource.ts';
import { defineSystem, type System } from '../src/engine/system.ts';
import type { World } from '../src/engine/world.ts';

export interface Source<W extends World> {
  /** Ticks between spawns. It may be a fraction and may change; Infinity holds the source back. */
  readonly every: (world: W) => number;
  readonly spawn: (world: W) => void;
}

/** Spawns from each source on its own beat. The first spawn comes after one interval. */
export function spawner<W extends World>(sources: readonly Source<W>[]): System<W> {
  const Waited = defineResource('SpawnTimers', () => new Float64Array(sources.length));
  return defineSystem({
    name: 'spawner',
    run(world: W) {
      const waited = world.resource(Waited);
      for (let i = 0; i < sources.length; i++) {
        const interval = sources[i].every(world);
        if (interval === Infinity) continue;
        for (waited[i]++; waited[i] >= interval; waited[i] -= interval) sources[i].spawn(world);
      }
    },
  });
}
