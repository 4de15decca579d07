import { perSecond, seconds, type Changes } from '#engine';
import type { LevelByEvent } from '#systems/overdrive/chain';
import {
  overdriveEvents,
  overdriveRules,
  type ContentRules,
  type OverdriveWorld,
} from '#systems/overdrive/rules';
import type { Cue, StagePlan, Wave } from '#systems/overdrive/stages';

/**
 * Distances are in pixels, times in ticks and speeds in pixels per tick. y points down. An enemy's
 * own numbers are in its file.
 */
export const tuning = {
  ...overdriveRules,
  /** Grazes are easy among many rocks, so only the dash takes the chain past level 4. */
  chain: {
    ...overdriveRules.chain,
    eventsPerLevel: [2, 3, 4, 2, 2, 2, 2, 4],
    highestLevelByEvent: { grazed: 4, smashed: 8, struck: 8, partBroken: 8 } as LevelByEvent,
  },
  board: { minX: 0, minY: 0, maxX: 1280, maxY: 720 },
  /**
   * The rocket is drawn `halfSize` to each side, but is hit only within `radius`. It collects and
   * smashes within `hullRadius`, and grazes what comes within `grazeGap` of its picture.
   */
  rocket: { speed: perSecond(330), radius: 13, halfSize: 20, hullRadius: 30, grazeGap: 30 },
  dash: {
    speed: 20,
    ticks: 8,
    /** Added to `ticks` by each level of the Long reach perk. */
    reachTicks: 3,
    /** The rocket stays safe, and goes on smashing, for this long after a dash. */
    graceTicks: 4,
    /** A press this long before the charge is full still counts. */
    earlyTicks: 6,
    /** The time to get clear of a boss after striking it. */
    escapeTicks: seconds(0.7),
    rechargeTicks: seconds(5),
    /** Each stage past `ramp.lastStage` adds this much to the least time between two dashes. */
    restTicksPerStage: 0,
  },
  /** Three grazes recharge the dash. */
  rechargeBonuses: { grazed: seconds(5) / 3 },
  /**
   * Each stage up to `lastStage` multiplies rocks' `speed` and spawn `rate` by these factors. A
   * stage after `steepAfter` applies them `steepness` times, so that no run lasts for ever.
   */
  ramp: { speed: 1.08, rate: 1.2, steepAfter: 10, steepness: 3, lastStage: 16 },
  /** How long an enemy's warning shows on the edge before the enemy reaches the board. */
  approachTicks: seconds(0.75),
  /** The points for each event, which the chain's level then multiplies. */
  points: {
    grazed: 10,
    smashed: 40,
    collected: { gem: 20, nugget: 60, heart: 100 },
    perkTaken: 50,
    struck: 40,
    partBroken: 80,
    bossDown: 300,
  },
  gem: { radius: 12, lifeTicks: seconds(4.5) },
  drops: { kind: 'gem', richKind: 'nugget', speed: 7, glide: 0.93 },
  heart: { radius: 20, lifeTicks: seconds(8) },
  attraction: { range: 75, speed: 12 },
  portal: { radius: 36, margin: 170, leastApart: 640 },
  wingmanOrbit: { radius: 72, size: 16, turnsPerTick: perSecond(0.7) },
  // From here on, each perk's numbers. See systems/overdrive/perks.
  magnet: { rangePerLevel: 130 },
  /** Every fourth stage has a boss, so the shield is renewed for each boss. */
  shield: { everyStages: 4 },
  afterglow: { ticksPerLevel: seconds(2) },
  mender: { lootPerHeart: 180 },
  blast: { radius: 100, radiusPerLevel: 35 },
  payback: { radius: 340, radiusPerLevel: 120 },
  arc: { range: 320 },
};

type Tuning = typeof tuning;
export interface AsteroidsOverdriveRules extends Tuning, ContentRules<AsteroidsOverdriveWorld> {}

export const asteroidsOverdriveEvents = [
  ...overdriveEvents,
  'grazed',
  'dashed',
  'notReady',
  'pulled',
  'lit',
  'detonated',
  'slammed',
  'cut',
] as const;
export type AsteroidsOverdriveEvent = (typeof asteroidsOverdriveEvents)[number];

export type AsteroidsOverdriveWorld = OverdriveWorld<AsteroidsOverdriveRules>;

export type AsteroidsEnemy = Changes<AsteroidsOverdriveWorld>;
export type AsteroidsWave = Wave<AsteroidsOverdriveWorld>;
export type AsteroidsCue = Cue<AsteroidsOverdriveWorld>;
export type AsteroidsStage = StagePlan<AsteroidsOverdriveWorld>;
