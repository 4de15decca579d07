import type { StageRules } from '#systems/overdrive/stages';
import { lightning, meteors } from './enemies/weather.ts';
import type { JumpOverdriveWorld, JumpStage } from './rules.ts';

// A stage introduces new things one at a time. Its first chunk has no monster, as passing a gate
// removes the monsters in view. Cues are timed in seconds. The lists below are pools of chunks.

const EASY_POOL = ['stairs', 'zigzag', 'seam'];
const MEDIUM_POOL = ['zigzag', 'seam', 'sliders', 'decoys', 'grubs', 'springboard'];
const TRICKY_POOL = ['crossfire', 'hive', 'grubs', 'rink', 'ghosts'];
const HARD_POOL = ['crossfire', 'thorns', 'belfry', 'gallery', 'demolition'];
const HARDEST_POOL = [...HARD_POOL, 'narrows', 'troll', 'blackIce', 'swarm', 'fortress'];

/** In the order of play. */
const stages: Record<string, JumpStage> = {
  sunnyMeadow: {
    name: 'Sunny Meadow',
    conditions: [],
    gaps: [45, 72],
    // oxfmt-ignore
    chunks: ['lawn', 'any', 'springboard', 'any', 'sliders', 'decoys', 'bigTop', 'any', 'picnic', 'grubs', 'takeOff', 'starway', 'gates'],
    pool: EASY_POOL,
    cues: [],
  },
  thunderAlley: {
    name: 'Thunder Alley',
    conditions: ['wind'],
    gaps: [72, 88],
    // oxfmt-ignore
    chunks: ['stairs', 'ghosts', 'hive', 'any', 'rink', 'cobbler', 'any', 'crossfire', 'armoury', 'gates'],
    pool: MEDIUM_POOL,
    cues: [{ at: 4, every: 2, wave: lightning }],
  },
  lightsOut: {
    name: 'Lights Out',
    conditions: ['darkness'],
    gaps: [90, 112],
    // oxfmt-ignore
    chunks: ['lifts', 'thorns', 'fuses', 'belfry', 'launchPad', 'starway', 'any', 'gallery', 'gates'],
    pool: TRICKY_POOL,
    cues: [{ at: 12, every: 1.6, wave: meteors }],
  },
  saucerOrbit: {
    name: 'Saucer Orbit',
    conditions: ['lowGravity'],
    gaps: [125, 140],
    chunks: ['ghosts', 'eventHorizon', 'any', 'narrows', 'approach', 'arena', 'wayOut', 'gates'],
    pool: HARD_POOL,
    cues: [{ at: 3, every: 1.5, wave: meteors }],
  },
  kiteHill: {
    name: 'Kite Hill',
    conditions: ['wind'],
    gaps: [110, 130],
    chunks: ['fuses', 'troll', 'any', 'bigTop', 'any', 'any', 'takeOff', 'any', 'gates'],
    pool: HARDEST_POOL,
    cues: [{ at: 3, every: 1.7, speedsUpInLaterStages: true, wave: meteors }],
  },
  blackout: {
    name: 'Blackout',
    conditions: ['darkness'],
    gaps: [120, 140],
    chunks: ['rink', 'any', 'any', 'cobbler', 'any', 'armoury', 'any', 'gates'],
    pool: HARDEST_POOL,
    cues: [{ at: 3, every: 2.2, speedsUpInLaterStages: true, wave: lightning }],
  },
  moonwalk: {
    name: 'Moonwalk',
    conditions: ['lowGravity'],
    gaps: [130, 140],
    chunks: ['lifts', 'any', 'any', 'launchPad', 'any', 'any', 'any', 'gates'],
    pool: HARDEST_POOL,
    cues: [{ at: 3, every: 1.2, speedsUpInLaterStages: true, wave: meteors }],
  },
  solarGale: {
    name: 'Solar Gale',
    conditions: ['lowGravity', 'wind'],
    gaps: [130, 140],
    chunks: ['ghosts', 'any', 'any', 'any', 'approach', 'arena', 'wayOut', 'gates'],
    pool: HARDEST_POOL,
    cues: [{ at: 3, every: 2.2, speedsUpInLaterStages: true, wave: lightning }],
  },
};

export const stageRules: StageRules<JumpOverdriveWorld, JumpStage> = {
  stages,
  stageOrder: Object.keys(stages),
  repeatFrom: 'kiteHill',
  firstStage: 1,
  stageExit: [],
};
