import type { World } from '#engine';
import { voyageRules } from '../rules.ts';

/** One side of a fork: a stage that is dealt from `stages`, and then `bossStage`. */
export interface Way {
  readonly name: string;
  readonly stages: readonly string[];
  readonly bossStage: string;
  /** The boss that only this way meets. */
  readonly boss: string;
}

export interface Fork {
  /** The leg's first stage is dealt from these, and holds the fork. */
  readonly opening: readonly string[];
  readonly safer: Way;
  readonly richer: Way;
}

/** For each leg in turn. */
// oxfmt-ignore
const ways: readonly Fork[] = [
  {
    opening: ['sunnyMeadow'],
    safer: { name: 'The high road', stages: ['kiteHill', 'moonwalk'], bossStage: 'saucerOrbit', boss: 'ufo' },
    richer: { name: 'The dark road', stages: ['thunderAlley', 'lightsOut'], bossStage: 'inkwell', boss: 'kraken' },
  },
  {
    opening: ['belt'],
    safer: { name: 'The drift', stages: ['breakwater', 'cometRun', 'minefield', 'sinks'], bossStage: 'wormHollow', boss: 'worm' },
    richer: { name: 'The raiders', stages: ['hailstorm', 'raiderCoast', 'spindleYard', 'glassGarden'], bossStage: 'wardensGate', boss: 'warden' },
  },
  {
    opening: ['moonGarden', 'cometTail', 'rockfall'],
    safer: { name: 'The ice', stages: ['iceBelt'], bossStage: 'fleet', boss: 'glacier' },
    richer: { name: 'The trench', stages: ['trench'], bossStage: 'fleet', boss: 'bastion' },
  },
];

/** Version 2's additions to the rules of its three legs. */
export const voyageRulesV2 = {
  ...voyageRules,
  firstStages: { climb: 1, crossing: 4, assault: 7 },
  pointsFactors: { climb: 7, crossing: 2 },
  gems: { ...voyageRules.gems, gemsForGunTiers: [140, 220] },
  ways,
  /** Multiplies the points of a leg, from when its richer way is taken. */
  richerFactor: 1.25,
};

export type ForkedWorld = World<{ readonly voyage: typeof voyageRulesV2 }>;
