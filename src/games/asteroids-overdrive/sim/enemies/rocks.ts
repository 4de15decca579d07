import { perSecond } from '#engine';
import { randomCrossing, randomSideLane } from '#systems/board-crossing';
import { passingThreat } from '#systems/overdrive/enemies';
import { crossingSpec } from '../board.ts';
import { stageFactor } from '../difficulty.ts';
import type { AsteroidsEnemy, AsteroidsWave } from '../rules.ts';

/** Speeds are the first stage's. */
const SIZES = {
  pebble: { radius: 14, loot: 1, speed: perSecond(215) },
  asteroid: { radius: 27, loot: 2, speed: perSecond(165) },
  boulder: { radius: 48, loot: 5, speed: perSecond(115) },
};
type Size = keyof typeof SIZES;

/** A rock is up to this share faster or slower than the rest of its size. */
const SPEED_SPREAD = 0.2;
/** Random paths seldom cross a corner, so this share of rocks keeps to a lane along one side. */
const SIDE_LANE_SHARE = 0.4;
/** A line of pebbles, `gap` pixels apart, on a path `inset` pixels from the corners. */
const TRAIN = { count: 5, gap: 44, inset: 140 };

export const rocks: AsteroidsEnemy = {
  kinds: {
    pebble: passingThreat(SIZES.pebble),
    asteroid: passingThreat(SIZES.asteroid),
    boulder: passingThreat(SIZES.boulder),
  },
};

/** One rock, with each size as likely as its weight. */
export function rock(weights: Partial<Record<Size, number>>): AsteroidsWave {
  return (world, random) => {
    const size = random.pick<Size>({ pebble: 0, asteroid: 0, boulder: 0, ...weights });
    const spread = 1 + random.between(-SPEED_SPREAD, SPEED_SPREAD);
    const speed = SIZES[size].speed * spread * stageFactor(world, 'speed');
    const spec = crossingSpec(world, { ...SIZES[size], speed });
    const pickPath = random.next() < SIDE_LANE_SHARE ? randomSideLane : randomCrossing;
    world.spawn(size, pickPath(world.rules.board, random, spec));
  };
}

/** A line of pebbles. One dash can smash them all, or one pass alongside can graze them all. */
export const pebbleTrain: AsteroidsWave = (world, random) => {
  const speed = SIZES.asteroid.speed * stageFactor(world, 'speed');
  const spec = { ...crossingSpec(world, { ...SIZES.pebble, speed }), cornerInset: TRAIN.inset };
  const { x, y, vx, vy } = randomCrossing(world.rules.board, random, spec);
  for (let i = 0; i < TRAIN.count; i++) {
    const ticksBehind = (i * TRAIN.gap) / speed;
    world.spawn('pebble', { x: x - vx * ticksBehind, y: y - vy * ticksBehind, vx, vy });
  }
};
