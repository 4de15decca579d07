import { defineSystem, type System } from '../src/engine/system.ts';
import type { World } from '../src/engine/world.ts';

export interface ScoringSettings<W extends World> {
  /** Points for each tick in which `when` holds. */
  readonly steady?: { readonly points: number; readonly when: (world: W) => boolean };
  /** Points for each kind that is shot. */
  readonly bounties?: Readonly<Partial<Record<string, number>>>;
  readonly multiplier?: (world: W) => number;
}

/** The only system that changes the score. */
export function scoring<W extends World>(settings: ScoringSettings<W>): System<W> {
  const { steady, bounties = {}, multiplier } = settings;
  return defineSystem({
    name: 'scoring',
    run(world: W) {
      const { events, stats } = world;
      const factor = multiplier ? multiplier(world) : 1;
      if (steady?.when(world)) stats.score += steady.points * factor;
      for (let i = 0; i < events.count; i++) {
        const event = events.at(i);
        if (event.type !== 'shot') continue;
        const amount = (bounties[event.kind] ?? 0) * factor;
        stats.score += amount;
        Object.assign(events.append(), event, { type: 'scored', amount });
      }
    },
  });
}
