import { defineSystem, type System } from '../src/engine/system.ts';

export interface ScoringSettings {
  /** Points for staying alive. */
  readonly survival: { readonly points: number; readonly everyTicks: number };
}

/** The only system that changes the score. */
export function scoring({ survival }: ScoringSettings): System {
  return defineSystem({
    name: 'scoring',
    run(world) {
      if (world.tick % survival.everyTicks === 0) world.stats.score += survival.points;
    },
  });
}
