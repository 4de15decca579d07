import { perSecond, seconds, type Options, type World } from 'liftoff-arcade/engine';
import type { PowerUps } from 'liftoff-arcade/systems';

/**
 * Distances are in world units, times in ticks and speeds in units per tick. x points right, y up
 * and z toward the camera. The ship stays at z = 0.
 */
export const spaceRules = {
  /** Where the ship's centre can go. */
  field: { minX: -8, maxX: 8, minY: -4.5, maxY: 4.5 },
  /** Things appear, and lasers end, at this z. */
  farZ: -90,
  /** A thing is removed once it is wholly past this z. */
  behindZ: 6,
  ship: {
    radius: 0.6,
    speed: perSecond(12),
    lives: 5,
    health: 100,
    dyingTicks: seconds(1),
    safeTicks: seconds(2),
  },
  laser: {
    radius: 0.3,
    speed: perSecond(90),
    everyTicks: seconds(0.4),
    rapidEveryTicks: seconds(0.1),
  },

  /** The points for shooting each kind, and the health that a crash with each kind costs. */
  bounties: { meteor: 100, moon: 500, alien: 200, comet: 300 },
  damage: { meteor: 25, moon: 25, alien: 30, comet: 40, alienBolt: 10, planet: Number.MAX_VALUE },

  /** `rate` is spawns per tick. The current entry of `levels` multiplies `rate` and `speed`. */
  meteor: {
    fromLevel: 1,
    rate: perSecond(0.5),
    speed: perSecond(24),
    minRadius: 0.6,
    maxRadius: 1.4,
    aimedShare: 0.6,
  },
  alien: { fromLevel: 2, rate: perSecond(0.1), speed: perSecond(12), radius: 0.9 },
  /** An alien sways at these top speeds, and closes `homing` of its gap to the ship in a tick. */
  weave: {
    periodTicks: seconds(2.5),
    swayX: perSecond(4),
    swayY: perSecond(1.5),
    homing: perSecond(1),
    topHomingSpeed: perSecond(3),
  },
  alienBolt: {
    fromLevel: 4,
    everyTicks: seconds(2),
    speed: perSecond(19),
    radius: 0.4,
    /** An alien doesn't fire from nearer than this, where a bolt could not be dodged. */
    nearestZ: -12,
  },
  comet: {
    fromLevel: 3,
    rate: perSecond(0.07),
    speed: perSecond(54),
    radius: 0.9,
    /** How far a comet starts to the side of where it will cross the ship's plane. */
    minOffset: 20,
    maxOffset: 32,
  },

  /** Planets, moons and power-ups are the same at every level. */
  planet: {
    everyTicks: seconds(20),
    speed: perSecond(10),
    radius: 4,
    /** How far a planet's centre is from the middle of the field, in x and y. */
    minOffset: 4,
    maxOffset: 10,
    gravityRadius: 12,
    pull: perSecond(3),
  },
  moon: { radius: 0.8, orbitRadius: 5.5, periodTicks: seconds(4), mostPerPlanet: 2 },
  powerUps: {
    everyTicks: seconds(10),
    speed: perSecond(18),
    radius: 0.9,
    mostAtOnce: 3,
    weights: { extraLife: 1, health: 3, shield: 2, rapidFire: 3, scoreMultiplier: 3 },
    healing: 25,
    shieldTicks: seconds(5),
    rapidFireTicks: seconds(5),
    multiplierTicks: seconds(10),
    multiplier: 2,
  },

  levels: [
    { fromScore: 0, rate: 1, speed: 1 },
    { fromScore: 1000, rate: 1.3, speed: 1.1 },
    { fromScore: 2500, rate: 1.9, speed: 1.3 },
    { fromScore: 5000, rate: 2.4, speed: 1.45 },
    { fromScore: 10_000, rate: 3, speed: 1.6 },
  ],
  /** For every `points` past the last level's score, `rate` and `speed` are added to its factors. */
  pastLastLevel: { points: 10_000, rate: 1.5, speed: 0.4, topRate: 10 },
};

export type SpaceRules = typeof spaceRules;

export const spaceEvents = [
  'fired',
  'shot',
  'scored',
  'absorbed',
  'hit',
  'collected',
  'pulled',
  'poweredDown',
  'levelUp',
  'died',
  'respawned',
  'gameOver',
] as const;
export type SpaceEvent = (typeof spaceEvents)[number];

type SpaceStat = 'score' | 'level' | 'lives' | 'health' | keyof typeof PowerUps.fields;
export type SpaceWorld = World<SpaceRules, Options, Record<SpaceStat, number>>;
