import { Collider } from '#components/index';
import { perSecond } from '#engine';
import { randomPoint, shipXY } from '../field.ts';
import { obstacle } from '../prefabs.ts';
import type { SpaceEnemy, SpaceWave } from '../rules.ts';

const METEOR = { radius: 1.3, health: 4, loot: 0, speed: perSecond(25) };
const RADII = [1, 1.7] as const;
const AIMED_EVERY = 5;

export const meteor: SpaceEnemy = {
  kinds: { meteor: obstacle(METEOR) },
  rules: { bounties: { meteor: 10 } },
};

/** Sends one meteor, with a radius in the range `RADII`. Every fifth is aimed at the ship. */
export const meteors: SpaceWave = (world, random, callIndex) => {
  const isAimed = callIndex % AIMED_EVERY === AIMED_EVERY - 1;
  const rock = world.spawn('meteor', randomPoint(world, random));
  if (isAimed) world.place(rock, shipXY(world, rock));
  world.store(Collider).radius[rock] = random.between(...RADII);
};
