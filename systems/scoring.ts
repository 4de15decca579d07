import { defineSystem, type System } from '../src/engine/system.ts';
import type { World } from '../src/engine/world.ts';

export interface ScoringSettings<W extends World> {
  /** Points for each tick in which `when` holds. */
  readonly steady: { readonly points: number; readonly when: (world: W) => boolean };
}

/** The only system that changes the score. */
export function scoring<W extends World>({ steady }: ScoringSettings<W>): System<W> {
  return defineSystem({
    name: 'scoring',
    run(world: W) {
      if (steady.when(world)) world.stats.score += steady.points;
    },
  });
}
