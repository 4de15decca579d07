import { clamp, type System } from '#engine';
import { definePerEntitySystem } from '#systems/per-entity';
import { Cargo } from '../components.ts';
import type { voyageRules } from '../rules.ts';

/** Counts collected pickups into the cargo's stars or gems. `countsAs` is the amount for each kind. */
export function cargo(
  part: keyof typeof Cargo.fields,
  countsAs: Readonly<Partial<Record<string, number>>>,
): System {
  return definePerEntitySystem({
    name: 'cargo',
    query: [Cargo],
    runFor(world, player) {
      const held = world.store(Cargo)[part];
      for (const { kind } of world.events.of('collected')) held[player] += countsAs[kind] ?? 0;
    },
  });
}

type Rules = typeof voyageRules;

/** How many spare dashes these stars give. */
export function dashesFor(stars: number, { starsPerDash, mostDashes }: Rules['stars']): number {
  return clamp(Math.floor(stars / starsPerDash), 0, mostDashes);
}

export function gunTierFor(gems: number, { gemsForGunTiers }: Rules['gems']): number {
  return 1 + gemsForGunTiers.filter((least) => gems >= least).length;
}
