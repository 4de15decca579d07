import { perSecond, seconds, type World } from 'liftoff-arcade/engine';

/** Distances are in pixels, times in ticks and speeds in pixels per tick. y points down. */
export const asteroidsRules = {
  board: { minX: 0, minY: 0, maxX: 1280, maxY: 720 },
  /** Half the width of the rocket, an asteroid or a pickup, as drawn. */
  halfSize: 31,
  /** Hitboxes sit inside the art, so that a near miss is a miss. */
  rocket: { radius: 22, speed: perSecond(300), dyingTicks: seconds(2) },
  asteroid: {
    radius: 27,
    /** How long an asteroid's edge marker shows before the asteroid reaches the board. */
    approachTicks: seconds(0.5),
    speedFactorPerLevel: 1.5,
    /** Stops positions from overflowing at the very high levels that an edit can set. */
    topSpeed: 1e9,
  },
  pickup: { radius: 30, lifeTicks: seconds(5), gapFromRocket: 40 },
  /** Taking a portal adds `levels` to the level, and `danger` to the HUD's danger rating. */
  portal: { everyTicks: seconds(15), levels: 1, danger: 2 },
  shield: { everyTicks: seconds(10) },
  survival: { points: 40, everyTicks: seconds(0.5) },
  difficulties: {
    easy: { asteroidEveryTicks: seconds(1), asteroidSpeed: perSecond(70), danger: 10 },
    medium: { asteroidEveryTicks: seconds(0.8), asteroidSpeed: perSecond(3 * 70), danger: 20 },
    hard: { asteroidEveryTicks: seconds(0.6), asteroidSpeed: perSecond(5 * 70), danger: 30 },
  },
};

export type AsteroidsRules = typeof asteroidsRules;

export const asteroidsEvents = [
  'appeared',
  'collected',
  'expired',
  'levelUp',
  'destroyed',
  'shieldLost',
  'died',
  'gameOver',
] as const;
export type AsteroidsEvent = (typeof asteroidsEvents)[number];

export type AsteroidsOptions = {
  /** Asteroids only. The default is `medium`. */
  difficulty: keyof AsteroidsRules['difficulties'];
};

type AsteroidsStats = { score: number; level: number; danger: number; shielded: boolean };
export type AsteroidsWorld = World<AsteroidsRules, AsteroidsOptions, AsteroidsStats>;
