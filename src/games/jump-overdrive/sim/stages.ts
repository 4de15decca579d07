import type { StageRules } from '#systems/overdrive/stages';
import { lightning, meteors } from './enemies/weather.ts';
import type { JumpOverdriveWorld, JumpStage } from './rules.ts';

// A stage introduces new things one at a time. Its first chunk has no monster, as passing a gate
// removes the monsters in view. Cues are timed in seconds. The lists below are pools of chunks.

const EASY = ['stairs', 'zigzag', 'seam'];
const MEDIUM = ['zigzag', 'seam', 'sliders', 'decoys', 'grubs', 'springboard'];
const TRICKY = ['crossfire', 'hive', 'grubs', 'rink', 'ghosts'];
const HARD = ['crossfire', 'thorns', 'belfry', 'gallery', 'demolition'];
const HARDEST = [...HARD, 'narrows', 'troll', 'blackIce', 'swarm', 'fortress'];

/** In the order of play. */
const stages: Record<string, JumpStage> = {
  sunnyMeadow: {
    name: 'Sunny Meadow',
    conditions: [],
    gaps: [45, 72],
    // oxfmt-ignore
    chunks: ['lawn', EASY, 'springboard', EASY, 'sliders', 'decoys', 'bigTop', EASY, 'picnic', 'grubs', 'takeOff', 'starway', 'gates'],
    cues: [],
  },
  thunderAlley: {
    name: 'Thunder Alley',
    conditions: ['wind'],
    gaps: [72, 88],
    // oxfmt-ignore
    chunks: ['stairs', 'ghosts', 'hive', MEDIUM, 'rink', 'cobbler', MEDIUM, 'crossfire', 'armoury', 'gates'],
    cues: [{ at: 4, every: 2, wave: lightning }],
  },
  lightsOut: {
    name: 'Lights Out',
    conditions: ['darkness'],
    gaps: [90, 112],
    // oxfmt-ignore
    chunks: ['lifts', 'thorns', 'fuses', 'belfry', 'launchPad', 'starway', TRICKY, 'gallery', 'gates'],
    cues: [{ at: 12, every: 1.6, wave: meteors }],
  },
  saucerOrbit: {
    name: 'Saucer Orbit',
    conditions: ['lowGravity'],
    gaps: [125, 140],
    // oxfmt-ignore
    chunks: ['ghosts', 'eventHorizon', HARD, 'narrows', 'approach', 'arena', 'wayOut', 'gates'],
    boss: 'ufo',
    cues: [{ at: 3, every: 1.5, wave: meteors }],
  },
  kiteHill: {
    name: 'Kite Hill',
    conditions: ['wind'],
    gaps: [110, 130],
    // oxfmt-ignore
    chunks: ['fuses', 'troll', HARDEST, 'bigTop', HARDEST, HARDEST, 'takeOff', HARDEST, 'gates'],
    cues: [{ at: 3, every: 1.7, speedsUpInLaterStages: true, wave: meteors }],
  },
  blackout: {
    name: 'Blackout',
    conditions: ['darkness'],
    gaps: [120, 140],
    // oxfmt-ignore
    chunks: ['rink', HARDEST, HARDEST, 'cobbler', HARDEST, 'armoury', HARDEST, 'gates'],
    cues: [{ at: 3, every: 2.2, speedsUpInLaterStages: true, wave: lightning }],
  },
  moonwalk: {
    name: 'Moonwalk',
    conditions: ['lowGravity'],
    gaps: [130, 140],
    // oxfmt-ignore
    chunks: ['lifts', HARDEST, HARDEST, 'launchPad', HARDEST, HARDEST, HARDEST, 'gates'],
    cues: [{ at: 3, every: 1.2, speedsUpInLaterStages: true, wave: meteors }],
  },
  solarGale: {
    name: 'Solar Gale',
    conditions: ['lowGravity', 'wind'],
    gaps: [130, 140],
    // oxfmt-ignore
    chunks: ['ghosts', HARDEST, HARDEST, HARDEST, 'approach', 'arena', 'wayOut', 'gates'],
    boss: 'ufo',
    cues: [{ at: 3, every: 2.2, speedsUpInLaterStages: true, wave: lightning }],
  },
};

export const stageRules: StageRules<JumpOverdriveWorld, JumpStage> = {
  stages,
  stageOrder: Object.keys(stages),
  repeatedStages: 4,
  firstStage: 1,
  stageExit: [],
};
