import { seconds } from '#engine';
import type { BuildTuning } from '#systems/overdrive/builds';
import { BOSS_AT } from './stages.ts';

// Units are those of ../rules.ts.

/** The numbers that differ from version 1's. */
export const changedTuning = {
  chain: { highestLevelByEvent: { shattered: 3 } },
  bossAt: seconds(BOSS_AT),
  /** `apart` is for three gates, and `halfSize` is only how large each is drawn. */
  gate: { apart: 5.6, halfSize: 2.4 },
};

export const buildTuning: BuildTuning = {
  specialMove: 'rolled',
  spark: { range: 30, speed: 0.4 },
  flame: { radius: 0.8, restTicks: seconds(1), ticks: seconds(0.8) },
  afterburn: { layingTicks: seconds(0.45), strength: 1 },
  static: { ticksPerSpark: seconds(4) },
  coinGun: { lootPerSpark: 8 },
  bounty: { range: 30, everyTicks: seconds(3), lootPerLevel: 2 },
  rampage: { fills: 5 },
  harvest: { chargePerLevel: 0.75 },
  fence: { radius: 2, restTicks: seconds(2.5) },
  scythe: { radius: 1, orbitRadius: 2.6, restTicks: seconds(0.3) },
  vortex: { radius: 1, restTicks: 0, pullRadius: 8, everyTicks: seconds(5) },
  aegis: { regrowthTicks: seconds(20) },
  storm: { everyTicks: seconds(2) },
  chainReaction: { radius: 4 },
  gatling: { sparkChance: 0.35 },
  starburst: { sparks: 4 },
  supernova: { radiusPerLevel: 3 },
};

export const coopTuning = {
  startApart: 6,
  extraHazardRate: 0.8,
  extraShotSpeed: 0.1,
  extraBossHealth: 1,
  beaconRadius: 0.8,
};
