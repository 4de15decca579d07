import { seconds } from '#engine';
import type { BuildTuning } from '#systems/overdrive/builds';
import { tuning } from '../rules.ts';

// Units are those of ../rules.ts.

/** The numbers that differ from version 1's. */
export const changedTuning = {
  /** What a perk breaks counts too, or a perk would only take away things to graze and smash. */
  chain: { highestLevelByEvent: { shattered: 6 } },
  points: { ...tuning.points, shattered: 40, won: 1000 },
  /** A full build can recharge as fast as it dashes, and would never be hit. */
  dash: { restTicksPerStage: 15 },
  ramp: { speed: 1.17, rate: 1.54, steepAfter: 11, steepness: 2, lastStage: 12 },
  victory: { lastBoss: 'pulsar' },
};

export const buildTuning: BuildTuning = {
  specialMove: 'dashed',
  spark: { range: 380, speed: 9 },
  flame: { radius: 22, restTicks: seconds(1), ticks: seconds(0.8) },
  /** Flames that outlasted the dash, among so many rocks, would win most runs by themselves. */
  afterburn: { layingTicks: tuning.dash.ticks, strength: 0.4 },
  static: { ticksPerSpark: seconds(1.5) },
  coinGun: { lootPerSpark: 12 },
  bounty: { range: 320, everyTicks: seconds(3), lootPerLevel: 5 },
  rampage: { fills: 10 },
  harvest: { chargePerLevel: 0.05 },
  fence: { radius: 76, restTicks: seconds(0.8) },
  scythe: { radius: 30, orbitRadius: 135, restTicks: seconds(0.6) },
  vortex: { radius: 30, restTicks: 0, pullRadius: 160, everyTicks: seconds(6) },
  aegis: { regrowthTicks: seconds(20) },
  storm: { everyTicks: seconds(1) },
  chainReaction: { radius: 90 },
  gatling: { sparkChance: 0.2 },
  starburst: { sparks: 3 },
  supernova: { radiusPerLevel: 38 },
};

export const coopTuning = {
  startApart: 200,
  extraHazardRate: 0.15,
  extraBossHealth: 0.5,
  beaconRadius: 30,
};
