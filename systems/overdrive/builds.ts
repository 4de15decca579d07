import type { Changes, Schedule, World } from '#engine';
import { breakerPrefab, breakers, type BreakerSettings } from './breakers.ts';
import type { SpecialMoveRules } from './charge.ts';
import { elites, type EliteSettings } from './elites.ts';
import { evolving } from './evolution.ts';
import { evolutions } from './evolutions/index.ts';
import { swallowing, vortexPrefab, type VortexRules } from './evolutions/vortex.ts';
import type { FlameRules } from './flames.ts';
import { HEAT_RULES } from './heat-rules.ts';
import { dealForBuild } from './offers.ts';
import type { Perk } from './perk.ts';
import type { AfterburnRules } from './perks/afterburn.ts';
import { bossShield } from './perks/boss-shield.ts';
import { bounty } from './perks/bounty.ts';
import { coinGun } from './perks/coin-gun.ts';
import { daredevil } from './perks/daredevil.ts';
import { harvest } from './perks/harvest.ts';
import { rampage } from './perks/rampage.ts';
import { shield } from './perks/shield.ts';
import { staticCharge } from './perks/static.ts';
import { DEFAULT_PILOT, PILOTS, type PilotId } from './pilots.ts';
import { overdriveRules, type OverdriveRules } from './rules.ts';
import { sparkPrefab, sparks, type SparkRules } from './sparks.ts';
import { supplies } from './supplies.ts';
import { spareWingmen } from './wingmen.ts';

// What rules version 2 adds to every Overdrive game: builds, pilots and heat.

/** The perks that work in all three games. */
// oxfmt-ignore
export const commonPerks: readonly Perk[] = [
  ...overdriveRules.perks.map((perk) => (perk === shield ? bossShield : perk)),
  daredevil, staticCharge, coinGun, bounty, rampage, harvest,
];

/** The numbers that each game gives the new perks and evolutions. Their files say what they mean. */
export interface BuildTuning extends AfterburnRules, SparkRules, FlameRules, SpecialMoveRules {
  readonly static: { readonly ticksPerSpark: number };
  readonly coinGun: { readonly lootPerSpark: number };
  readonly bounty: Readonly<Record<'range' | 'everyTicks' | 'lootPerLevel', number>>;
  readonly rampage: { readonly fills: number };
  readonly harvest: { readonly chargePerLevel: number };
  readonly fence: BreakerSettings;
  readonly scythe: BreakerSettings & { readonly orbitRadius: number };
  readonly vortex: BreakerSettings & VortexRules['vortex'];
  readonly aegis: { readonly regrowthTicks: number };
  readonly storm: { readonly everyTicks: number };
  readonly chainReaction: { readonly radius: number };
  readonly gatling: { readonly sparkChance: number };
  readonly starburst: { readonly sparks: number };
  readonly supernova: { readonly radiusPerLevel: number };
}

export type BuildOptions = { pilot: PilotId; heat: number };

interface BuildSpec<W extends World> {
  /** Perks that only this game offers. One with a common perk's id takes its place. */
  readonly ownPerks: readonly Perk[];
  readonly tuning: BuildTuning;
  readonly elites: EliteSettings<W>;
}

export function builds<W extends World<OverdriveRules>>(spec: BuildSpec<W>): Changes<W> {
  const rules: unknown = {
    ...spec.tuning,
    perks: [...new Map([...commonPerks, ...spec.ownPerks].map((one) => [one.id, one])).values()],
    evolutions,
    supplies,
    pilots: PILOTS,
    heat: HEAT_RULES,
    offers: { deal: dealForBuild },
  };
  return {
    options: {
      pilot: { choices: PILOTS.map(({ id }) => id), initial: DEFAULT_PILOT, perSeat: true },
      heat: { min: 0, max: HEAT_RULES.length, initial: 0 },
    },
    rules: rules as Changes<W>['rules'],
    kinds: {
      spark: sparkPrefab,
      flame: breakerPrefab('flame'),
      fence: breakerPrefab('fence'),
      scythe: breakerPrefab('scythe'),
      vortex: vortexPrefab,
    },
    systems: [
      { system: sparks, before: 'movement' },
      { system: swallowing, before: 'movement' },
      { system: spareWingmen, before: 'wingmen' },
      { system: breakers, after: 'wingmen' },
    ],
    schedule: ({ input = [], cleanup = [], ...others }, finalRules): Schedule<W> => ({
      ...others,
      input: [...input, evolving(finalRules)],
      cleanup: [...cleanup, elites(spec.elites)],
    }),
  };
}
