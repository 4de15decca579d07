import type { StageRules } from '#systems/overdrive/stages';
import { meteors } from '../enemies/weather.ts';
import type { JumpOverdriveWorld, JumpStage } from '../rules.ts';
import { lightning } from './lightning.ts';

// Cues are timed in seconds. The lists below are pools of chunks.

export const PLAIN = ['stairs', 'zigzag', 'seam'];
/** A stage's first chunk has no monster, as passing a gate removes the monsters in view. */
export const CALM = [...PLAIN, 'sliders', 'decoys', 'ghosts', 'rink'];
const STEEP_CALM = ['sliders', 'ghosts', 'rink', 'lifts', 'fuses'];
export const GENTLE = [...PLAIN, 'sliders', 'decoys', 'ghosts', 'picnic', 'grubs', 'hive'];
export const SPRINGS = ['springboard', 'takeOff', 'starway', 'cobbler', 'bigTop'];
export const ITEMS = [...SPRINGS, 'armoury', 'launchPad'];
export const MEDIUM = [
  'grubs',
  'hive',
  'briar',
  'roost',
  'sentry',
  'fuses',
  'lifts',
  'crossfire',
  'thorns',
];
// oxfmt-ignore
const HARD = [
  'briar', 'roost', 'sentry', 'brute', 'hive', 'eventHorizon', 'crossfire', 'thorns', 'belfry',
  'gallery', 'demolition', 'narrows', 'troll', 'blackIce', 'swarm', 'fortress',
];
export const FIGHT = ['approach', 'arena', 'wayOut', 'threeGates'];

const weather = (every: number, wave: typeof meteors): JumpStage['cues'] => [
  { at: 4, every, speedsUpInLaterStages: true, wave },
];

// oxfmt-ignore
const stages: Record<string, JumpStage> = {
  sunnyMeadow: {
    name: 'Sunny Meadow',
    conditions: [],
    gaps: [45, 72],
    chunks: ['lawn', PLAIN, SPRINGS, GENTLE, GENTLE, SPRINGS, GENTLE, GENTLE, SPRINGS, GENTLE, 'threeGates'],
    cues: [],
  },
  thunderAlley: {
    name: 'Thunder Alley',
    conditions: ['wind'],
    gaps: [76, 96],
    chunks: [CALM, MEDIUM, MEDIUM, ITEMS, MEDIUM, 'threeGates'],
    cues: weather(2, lightning),
  },
  lightsOut: {
    name: 'Lights Out',
    conditions: ['darkness'],
    gaps: [80, 104],
    chunks: [CALM, MEDIUM, MEDIUM, ITEMS, MEDIUM, 'threeGates'],
    cues: weather(2, meteors),
  },
  kiteHill: {
    name: 'Kite Hill',
    conditions: ['wind'],
    gaps: [80, 100],
    chunks: [CALM, MEDIUM, ITEMS, MEDIUM, MEDIUM, 'threeGates'],
    cues: [],
  },
  saucerOrbit: {
    name: 'Saucer Orbit',
    conditions: ['lowGravity'],
    gaps: [120, 135],
    chunks: [STEEP_CALM, ...FIGHT],
    boss: 'ufo',
    cues: weather(1.5, meteors),
  },
  blackout: {
    name: 'Blackout',
    conditions: ['darkness'],
    gaps: [115, 135],
    chunks: [STEEP_CALM, HARD, ITEMS, HARD, 'threeGates'],
    cues: weather(2, lightning),
  },
  moonwalk: {
    name: 'Moonwalk',
    conditions: ['lowGravity'],
    gaps: [130, 140],
    chunks: [STEEP_CALM, HARD, ITEMS, HARD, 'threeGates'],
    cues: weather(1.2, meteors),
  },
  solarGale: {
    name: 'Solar Gale',
    conditions: ['lowGravity', 'wind'],
    gaps: [130, 140],
    chunks: [STEEP_CALM, HARD, ITEMS, HARD, 'threeGates'],
    cues: weather(2.2, lightning),
  },
  inkwell: {
    name: 'The Inkwell',
    conditions: [],
    gaps: [110, 125],
    chunks: [STEEP_CALM, ...FIGHT],
    boss: 'kraken',
    cues: [],
  },
};

const LOW = ['thunderAlley', 'lightsOut', 'kiteHill'];
const HIGH = ['blackout', 'moonwalk', 'solarGale'];

export const stageRules: StageRules<JumpOverdriveWorld, JumpStage> = {
  stages,
  // oxfmt-ignore
  stageOrder: [
    'sunnyMeadow', LOW, LOW, 'saucerOrbit', HIGH, HIGH, 'inkwell',
    HIGH, HIGH, HIGH, ['saucerOrbit', 'inkwell'],
  ],
  repeatedStages: 4,
  firstStage: 1,
  stageExit: [],
};
