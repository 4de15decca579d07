import { seconds, type Options, type World } from 'liftoff-arcade/engine';

type Band = { fromScore: number; weights: Record<string, number> };

function band(fromScore: number, { normal = 0, moving = 0, breakable = 0, vanishing = 0 }): Band {
  const sturdy = { normalPlatform: normal, movingPlatform: moving };
  const fragile = { breakablePlatform: breakable, vanishingPlatform: vanishing };
  return { fromScore, weights: { ...sturdy, ...fragile } };
}

/** Distances are in pixels, times in ticks and speeds in pixels per tick. y points down. */
export const jumpRules = {
  view: { width: 422, height: 552 },
  player: {
    width: 55,
    height: 40,
    /** The feet are this much narrower than the body on each side. */
    footInset: 15,
    /** These three are pixels per tick, each tick. */
    acceleration: 0.15,
    friction: 0.1,
    gravity: 0.2,
    topSpeed: 8,
    /** From falling out of the view until game over. */
    fallingTicks: seconds(1),
  },
  /** `bounce` is the upward speed after a landing. */
  platform: { width: 70, height: 17, bounce: 8, slideSpeed: 1 },
  /** `chance` is that of a normal or moving platform having a spring. */
  spring: { width: 26, height: 14, bounce: 16, chance: 0.1 },
  rowGap: 55.2,
  /** Rows are made this far above the view: enough for a platform, plus a tick of the fastest climb. */
  buildAheadPixels: 50,
  pointsPerRisingTick: 1,
  /** From each score on, the percentage of each kind of platform. */
  kindWeightsByScore: [
    band(0, { normal: 100 }),
    band(100, { normal: 75, moving: 25 }),
    band(500, { normal: 50, moving: 27, breakable: 13, vanishing: 10 }),
    band(1000, { normal: 35, moving: 29, breakable: 20, vanishing: 16 }),
    band(2000, { normal: 20, moving: 31, breakable: 25, vanishing: 24 }),
    band(5000, { normal: 5, moving: 33, breakable: 30, vanishing: 32 }),
  ],
};

export type JumpRules = typeof jumpRules;

export const jumpEvents = ['bounced', 'broke', 'vanished', 'died', 'gameOver'] as const;
export type JumpEvent = (typeof jumpEvents)[number];

export type JumpWorld = World<JumpRules, Options, { score: number; cameraY: number }>;
