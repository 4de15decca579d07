import { perSecond, seconds, type Changes, type Entity, type Prefab, type World } from '#engine';
import type { LevelByEvent } from '#systems/overdrive/chain';
import {
  overdriveEvents,
  overdriveRules,
  type ContentRules,
  type OverdriveWorld,
} from '#systems/overdrive/rules';
import { isCleared, nextStage, type StagePlan, type Wave } from '#systems/overdrive/stages';
import { FORMATIONS, type Formation } from './formations.ts';

/**
 * Distances are in world units, times in ticks and speeds in units per tick. x points right, y up
 * and z toward the camera. The ship stays at z = 0. An enemy's own numbers are in its file.
 */
export const tuning = {
  ...overdriveRules,
  /** Shooting is safe play, so only pickups, risky flying and a boss's parts go past level 5. */
  chain: {
    ...overdriveRules.chain,
    eventsPerLevel: [3, 4, 5, 6, 7, 8, 9, 6],
    highestLevelByEvent: {
      smashed: 3,
      blasted: 5,
      collected: 8,
      deflected: 8,
      slingshot: 8,
      partBroken: 8,
    } as LevelByEvent,
  },
  boss: {
    ...overdriveRules.boss,
    phaseOpeningTicks: seconds(1.8),
    explosionGapTicks: 16,
    deathTicks: seconds(2.8),
  },
  offers: {
    ...overdriveRules.offers,
    /** The gates that come before a boss don't end the stage. */
    afterGate(this: void, world: World): void {
      if (isCleared(world)) nextStage(world);
    },
  },
  /** Where the ship's centre can go. */
  field: { minX: -8, maxX: 8, minY: -4.5, maxY: 4.5 },
  /** Drifting entities appear at `farZ`. An entity is removed once it is entirely past `behindZ`. */
  farZ: -90,
  behindZ: 3,
  /** The view shows `x` and `y` to each side of the ship, plus the spread for each unit ahead. */
  sight: { x: 4, y: 2.5, spreadX: 0.6, spreadY: 0.3 },
  /** The ship is hit within `radius`, deflects in `deflectRadius` and collects in `pickupRadius`. */
  ship: { speed: perSecond(12), radius: 0.45, deflectRadius: 1.7, pickupRadius: 1 },
  /** `rate` is shots per tick, and `rapidRate` the same with the rapid-fire power-up. */
  gun: {
    rate: perSecond(7),
    rapidRate: perSecond(12),
    speed: perSecond(96),
    radius: 0.3,
    range: 32,
    /** Added to `range` by each level of the Long reach perk. */
    reachRange: 6,
    /** Each tier's barrels: the x offset from the ship, and the sideways movement per unit flown. */
    tiers: [
      [{ offset: 0, veer: 0 }],
      [
        { offset: -0.55, veer: 0 },
        { offset: 0.55, veer: 0 },
      ],
      [
        { offset: -0.6, veer: -0.07 },
        { offset: 0, veer: 0 },
        { offset: 0.6, veer: 0.07 },
      ],
    ],
    /** The gems needed to reach the second and third tiers, and how many gems each pickup counts as. */
    gemsPerTier: [10, 20],
    gems: { gem: 1, nugget: 3 } as Partial<Record<string, number>>,
    /** A wingman fires once for this many shots of the ship's. */
    wingmanEvery: 3,
  },
  /** Lock-on: the ship adds a lock `everyTicks`, up to `most`, and fires a missile for each lock. */
  lock: {
    most: 6,
    /** The reticle's radius, and what each level of the Long reach perk adds. */
    radius: 1.7,
    reachRadius: 0.7,
    /** How near and how far ahead a target can be. */
    nearest: 4,
    furthest: 36,
    everyTicks: 6,
    /** The wait after a salvo until the next lock, which makes a full salvo worth waiting for. */
    reloadTicks: seconds(1),
    /** The strikes that one missile lands. */
    strikes: 4,
    /** The first missile's flight. Each further missile takes `staggerTicks` longer. */
    flightTicks: 24,
    staggerTicks: 3,
    /** The sideways speed at which a salvo's missiles spread out before they home in. */
    fanSpeed: 0.55,
    /** The radius of the burst of a missile at a target that both players had locked on to. */
    crossedRadius: 5,
  },
  roll: {
    ticks: seconds(0.4),
    rechargeTicks: seconds(1.2),
    /** A press this long before the roll is ready still counts. */
    earlyTicks: 6,
    /** The factor on the ship's speed during a roll. */
    speedFactor: 1.35,
    /** How long a deflected bolt takes to reach its shooter. */
    returnTicks: 22,
  },
  /** Passing within `maxHeight` of a planet's surface multiplies the forward speed by `boost`. */
  slingshot: { maxHeight: 3, ticks: seconds(2.5), boost: 1.6 },
  /** When a stage's boss comes. */
  bossAt: seconds(60),
  loot: { radius: 0.35, speed: perSecond(22) },
  drops: { kind: 'gem', richKind: 'nugget', speed: 0.09, glide: 0.94 },
  formations: FORMATIONS as Readonly<Record<string, Formation>>,
  attraction: { range: 2.2, speed: 0.7 },
  ring: { radius: 0.55 },
  powerUps: {
    radius: 0.9,
    speed: perSecond(20),
    shieldTicks: seconds(5),
    rapidFireTicks: seconds(5),
    multiplierTicks: seconds(10),
    multiplier: 2,
  },
  /** The two gates' centres are `apart` from each other, and they appear at the z `from`. */
  gate: { apart: 8.6, halfSize: 3.1, speed: perSecond(17), from: -66 },
  /** After `lastBoss`, the ship flies off for `ticks`. A Voyage adds an ending of `endingTicks`. */
  victory: { lastBoss: 'mothership', ticks: seconds(3), endingTicks: 0 },
  /** Points by event, which the chain's level multiplies. Enemies' are in their own files. */
  points: {
    collected: { gem: 20, nugget: 50, heart: 50, shield: 50, rapidFire: 50, scoreMultiplier: 50 },
    threaded: 80,
    slingshot: 400,
    perkTaken: 50,
    partBroken: 200,
    bossDown: 1000,
    heartKept: 250,
  },
  wingmanOrbit: { radius: 1.9, size: 0.6, turnsPerTick: perSecond(0.4) },
  // From here on, each perk's numbers. See systems/overdrive/perks.
  magnet: { rangePerLevel: 1.8 },
  shield: { everyStages: 1 },
  afterglow: { ticksPerLevel: seconds(1.5) },
  mender: { lootPerHeart: 60 },
  blast: { radius: 4, radiusPerLevel: 1 },
  payback: { radius: 30, radiusPerLevel: 10 },
  arc: { range: 32 },
};

export interface EnemyFire {
  /** Enemy bolts' speed along z: at the start of the stage, and by the time that the boss comes. */
  readonly boltSpeeds: readonly number[];
  /** The factor on how often enemies attack. */
  readonly attackRate: number;
  /** How many times a fighter fires in one attack. */
  readonly rounds: number;
}

/** How a kind of fighter attacks. */
export interface Armament {
  readonly windUpTicks: number;
  /** From one attack to the next wind-up. */
  readonly reloadTicks: number;
  attack(this: void, world: SpaceOverdriveWorld, shooter: Entity, windUpTicks: number): void;
}

type Tuning = typeof tuning;
export interface SpaceOverdriveRules extends Tuning, ContentRules<SpaceOverdriveWorld> {
  /** How fiercely enemies fire in the current stage. */
  readonly enemyFire: (world: World) => EnemyFire;
  /** By kind of enemy: its points, and its attack. Each enemy's file adds its own. */
  readonly bounties: Readonly<Record<string, number>>;
  readonly armaments: Readonly<Record<string, Armament>>;
}

export const spaceOverdriveEvents = [
  ...overdriveEvents,
  'fired',
  'glanced',
  'gunUp',
  'gunDown',
  'locked',
  'salvo',
  'blasted',
  'rolled',
  'notReady',
  'deflected',
  'wiped',
  'threaded',
  'pulled',
  'slingshot',
  'detonated',
  'poweredDown',
  'heartKept',
  'crossed',
] as const;
export type SpaceOverdriveEvent = (typeof spaceOverdriveEvents)[number];

type SpaceStats = { gun: number; locks: number; won: boolean };
export type SpaceOverdriveWorld = OverdriveWorld<SpaceOverdriveRules, SpaceStats>;

export type SpaceEnemy = Changes<SpaceOverdriveWorld>;
export type SpacePrefab = Prefab<SpaceOverdriveWorld>;

export type SpaceWave = Wave<SpaceOverdriveWorld>;
export type SpaceStage = StagePlan<SpaceOverdriveWorld>;
