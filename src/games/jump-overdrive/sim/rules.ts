import { seconds, type Changes, type Prefab } from '#engine';
import type { LevelByEvent } from '#systems/overdrive/chain';
import {
  overdriveEvents,
  overdriveRules,
  type ContentRules,
  type OverdriveWorld,
} from '#systems/overdrive/rules';
import type { StagePlan } from '#systems/overdrive/stages';
import type { PickupEffects } from '#systems/pickups';
import { chunks } from './tower/chunks.ts';

/**
 * Distances are in pixels, times in ticks, speeds in pixels per tick and their changes in pixels per
 * tick, each tick. y points down. An enemy's own numbers are in its file.
 */
export const tuning = {
  ...overdriveRules,
  /** Climbing and shooting are safe play, so they take the chain only to level 4. */
  chain: {
    ...overdriveRules.chain,
    eventsPerLevel: [3, 5, 7, 3, 4, 4, 5, 6],
    highestLevelByEvent: {
      climbed: 4,
      smashed: 4,
      collected: 8,
      stomped: 8,
      struck: 8,
      partBroken: 8,
    } as LevelByEvent,
  },
  /**
   * The camera rises to keep the fox at least `foxHeadroom` below the top of the view. Two
   * foxes have less, which leaves more room below for the one who is behind.
   */
  view: { width: 422, height: 750, foxHeadroom: 412, headroomForTwo: 300 },
  /**
   * The fox is drawn `width` by `height`, but is hit only within `radius`. Its feet, and the
   * outline that stomps and collects, are narrower on each side by their insets.
   */
  player: { width: 55, height: 40, footInset: 13, outlineInset: 6, radius: 14, topSpeed: 6 },
  grip: { acceleration: 0.6, friction: 0.75 },
  iceGrip: { acceleration: 0.24, friction: 0.04 },
  climate: { gravity: 0.3, lowGravity: 0.22, wind: { speed: 1.3, periodTicks: seconds(8) } },
  /** `bounce` is the upward speed after a landing. 10.2 gives a hop 178 pixels high. */
  platform: { height: 17, bounce: 10.2, wideWidth: 130, slideSpeed: 1.2, liftSpeed: 2.2 },
  /** A platform's width in each stage. Later stages use the last width. */
  platformWidths: [76, 64, 54, 50, 46, 44, 42],
  /** How long a vanished or exploded platform takes to come back. */
  redraw: { ticks: seconds(1.5) },
  explosive: { fuseTicks: 62, blastTicks: 10, blastRadius: 66 },
  spring: { width: 26, height: 14, bounce: 16 },
  trampoline: { width: 44, height: 14, bounce: 20 },
  shoes: { bounce: 13.5, hops: 4 },
  propeller: { speed: 5.5, ticks: seconds(2.2) },
  jetpack: { speed: 10, ticks: seconds(2) },
  /** How long the fox stays safe after a spring, stomp or flight has peaked. */
  boost: { graceTicks: 15 },
  pickup: { radius: 20, starRadius: 14 },
  drops: { kind: 'star', richKind: 'bigStar', speed: 5, glide: 0.92 },
  attraction: { range: 38, speed: 14 },
  /** The fox's shot, which lasts `ticks`. */
  acorn: {
    radius: 8,
    speed: 16,
    ticks: 18,
    /** Added to `ticks` by each level of the Long reach perk, which also pierces one more monster. */
    reachTicks: 7,
    /** Aim assist: the most that a shot veers toward a target, in pixels sideways for each pixel up. */
    lean: 0.14,
    /** The least time between two shots, however many are stored. */
    restTicks: 8,
    rechargeTicks: seconds(0.9),
  },
  stomp: { bounce: 12 },
  /**
   * Height scores once for each `step` pixels. In a flight, each `flightStep` pixels raise the chain
   * as a new highest landing does. After `patienceTicks` with no new height, the ink rises.
   */
  progress: { step: 10, flightStep: 300, patienceTicks: seconds(4) },
  /**
   * The ink (a flood) rests `depth` below the view, rises at `stallSpeed` when the fox stops
   * climbing, and drains at `drainSpeed`. From `floodFromStage` on it always rises, at `floodSpeed`.
   */
  ink: { depth: 24, stallSpeed: 1.3, drainSpeed: 5, floodFromStage: 5, floodSpeed: 1.2 },
  /** The ink can't harm until it has been in view for `shownTicks`. */
  rescue: { shownTicks: seconds(0.7), balloonSpeed: 3 },
  /**
   * The camera stops `headroom` above the arena's top row. The ink waits `fightTicks` for the
   * fight, and `restTicks` after a win.
   */
  arena: { headroom: 450, fightTicks: seconds(45), restTicks: seconds(7) },
  /** A row is made once it is this near to the view's top. */
  buildAheadPixels: 120,
  chunks: chunks as Readonly<Record<string, string>>,
  /** Chunks that must stay centred, and so are never shifted, each with its largest row gap. */
  centredChunks: { approach: 120, arena: 120, wayOut: 120, gates: 100 } as Readonly<
    Partial<Record<string, number>>
  >,
  /** What each stage multiplies the speed of platforms and monsters by, up to `lastStage`. */
  ramp: { speed: 1.17, lastStage: 6 },
  /** Each stage in this range multiplies the rate of lightning and meteors by `rate`. */
  weather: { rate: 1.3, fromStage: 5, lastStage: 12 },
  /** Points, which the chain's level and the stage's number then multiply. `step` is for height. */
  points: {
    step: 1,
    /** Caps the factor from the stage's number, or long runs would score far too much. */
    topStageFactor: 3,
    deeds: {
      smashed: 10,
      stomped: 40,
      collected: { star: 10, bigStar: 30, heart: 30 },
      perkTaken: 30,
      struck: 10,
      partBroken: 40,
      bossDown: 200,
    },
  },
  wingmanOrbit: { radius: 62, size: 14, turnsPerTick: 0.012 },
  // From here on, each perk's numbers. See systems/overdrive/perks.
  magnet: { rangePerLevel: 22 },
  shield: { everyStages: 12 },
  afterglow: { ticksPerLevel: seconds(1) },
  mender: { lootPerHeart: 90 },
  blast: { radius: 150, radiusPerLevel: 50 },
  payback: { radius: 320, radiusPerLevel: 120 },
  arc: { range: 380 },
};

export type Condition = 'wind' | 'darkness' | 'lowGravity';

export interface JumpStage extends StagePlan<JumpOverdriveWorld> {
  readonly conditions: readonly Condition[];
  /** Pixels between rows, at the stage's bottom and at its top. */
  readonly gaps: readonly [number, number];
  /** From the bottom up: a name in `rules.chunks`, or a pool of names to draw one from. */
  readonly chunks: readonly (string | readonly string[])[];
}

/** Where a mark builds, and the row `gap` there. What moves starts in `direction`: 1 or -1. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly gap: number;
  readonly direction: number;
}

/** What one character of a chunk builds. */
export interface JumpMark {
  /** True of a platform that bounces, and of a lift's track. Rows with either are one `gap` apart. */
  readonly isPlatform?: boolean;
  build(this: void, world: JumpOverdriveWorld, spot: Spot): void;
}

/** A chunk as it is placed in one run. */
export interface JumpPlacement {
  readonly chunk: string;
  /** Pixels from one row with a platform to the next. */
  readonly gap: number;
  readonly isMirrored: boolean;
  /** How many columns the chunk is shifted, wrapping round the sides. */
  readonly shift: number;
  /** Overrides of the legend, for this chunk alone. */
  readonly marks?: Readonly<Partial<Record<string, JumpMark>>>;
}

type Tuning = typeof tuning;
export interface JumpOverdriveRules extends Tuning, ContentRules<JumpOverdriveWorld, JumpStage> {
  /** What each character of a chunk builds. Each monster's file adds its own. */
  readonly legend: Readonly<Partial<Record<string, JumpMark>>>;
  /** Picks and arranges the chunks of a stage, from the bottom up. */
  readonly dealChunks: (world: JumpOverdriveWorld, stage: number) => JumpPlacement[];
  readonly pickupEffects: PickupEffects<JumpOverdriveWorld>;
}

export const jumpOverdriveEvents = [
  ...overdriveEvents,
  'bounced',
  'broke',
  'vanished',
  'sprang',
  'climbed',
  'lit',
  'detonated',
  'fired',
  'stomped',
  'glanced',
  'flightEnded',
  'inkRose',
  'sank',
  'rescued',
  'ricocheted',
  'headBounced',
] as const;
export type JumpOverdriveEvent = (typeof jumpOverdriveEvents)[number];

/** The world of Doodle Jump Overdrive. `cameraY` is the y of the view's top. */
export type JumpOverdriveWorld = OverdriveWorld<JumpOverdriveRules, { cameraY: number }>;

export type JumpEnemy = Changes<JumpOverdriveWorld>;
export type JumpPrefab = Prefab<JumpOverdriveWorld>;
