import { seconds } from '#engine';
import type { BuildTuning } from '#systems/overdrive/builds';
import type { JumpMark } from '../rules.ts';
import { floating, spawnWidePlatform } from '../tower/legend.ts';
import { chunks } from './chunks.ts';

// Units are those of ../rules.ts.

/** A wide platform at the very middle, which lies between two columns. */
const middlePlatform: JumpMark = {
  isPlatform: true,
  build: (world, spot) => spawnWidePlatform(world, { ...spot, x: world.rules.view.width / 2 }),
};

/** The numbers that differ from version 1's. */
export const changedTuning = {
  chunks,
  legend: { $: floating('bigStar'), M: middlePlatform },
  platformWidths: [76, 66, 58, 48, 34, 30],
  /** Monsters are far apart. */
  blast: { radius: 280, radiusPerLevel: 60 },
  mender: { lootPerHeart: 65 },
  boss: { healthFactor: 0.75, pauseFactor: 0.7 },
  centredChunks: { threeGates: 100 },
  chain: { highestLevelByEvent: { shattered: 4, headBounced: 8 } },
  /** Height scores in tens, so that a tenth more for heat is a whole number. */
  progress: { step: 200 },
  points: {
    step: 10,
    topStageFactor: 4,
    deeds: { stomped: 110, collected: { star: 20, bigStar: 50 }, shattered: 20, won: 300 },
  },
  /** The ink rises by itself only after a win. */
  ink: { floodFromStage: 9 },
  weather: { rate: 1.5, fromStage: 8 },
  victory: { lastBoss: 'kraken' },
};

export const buildTuning: BuildTuning = {
  specialMove: 'fired',
  spark: { range: 340, speed: 7 },
  flame: { radius: 20, restTicks: seconds(0.3), ticks: seconds(1.2) },
  /** It is never offered here, but an edit can give it in a Voyage's first leg. */
  afterburn: { layingTicks: seconds(0.45), strength: 1 },
  static: { ticksPerSpark: seconds(5) },
  coinGun: { lootPerSpark: 7 },
  bounty: { range: 400, everyTicks: seconds(3), lootPerLevel: 3 },
  rampage: { fills: 5 },
  harvest: { chargePerLevel: 0.6 },
  fence: { radius: 66, restTicks: seconds(1) },
  scythe: { radius: 26, orbitRadius: 112, restTicks: seconds(0.5) },
  vortex: { radius: 26, restTicks: 0, pullRadius: 260, everyTicks: seconds(2.5) },
  aegis: { regrowthTicks: seconds(75) },
  storm: { everyTicks: seconds(2) },
  chainReaction: { radius: 320 },
  gatling: { sparkChance: 1 },
  starburst: { sparks: 2 },
  supernova: { radiusPerLevel: 42 },
};

export const coopTuning = {
  startApart: 140,
  extraHazardRate: 0.3,
  extraBossHealth: 0.6,
  beaconRadius: 26,
};
