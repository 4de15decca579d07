import { perSecond } from '#engine';
import { randomPoint } from '../field.ts';
import { spawnRing } from '../pickups.ts';
import { obstacle } from '../prefabs.ts';
import type { SpaceEnemy, SpaceWave } from '../rules.ts';

const HULK = { radius: 2.2, speed: perSecond(30) };
/** A bonus ring passes this far from the hulk's side. */
const RING_GAP = 1.7;

/** A piece of a wrecked ship, too big to shoot away. */
export const hulk: SpaceEnemy = { kinds: { hulk: obstacle(HULK) } };

export const hulks: SpaceWave = (world, random) => {
  const { x, y } = randomPoint(world, random, { margin: 0.5 });
  world.spawn('hulk', { x, y });
  spawnRing(world, { x: x - (x < 0 ? -1 : 1) * (HULK.radius + RING_GAP), y, speed: HULK.speed });
};
