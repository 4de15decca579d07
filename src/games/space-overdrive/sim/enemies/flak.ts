import { Collider } from '#components/index';
import { randomPoint, shipXY } from '../field.ts';
import { timedHazard } from '../prefabs.ts';
import type { SpaceEnemy, SpaceWave } from '../rules.ts';

const RADIUS = 1.7;
const AIMED_EVERY = 3;

/** A shell that marks a spot in the ship's plane, and then bursts there. */
export const flak: SpaceEnemy = { kinds: { flak: timedHazard(Collider, { radius: RADIUS }) } };

/** Sends one shell. Every third is aimed at the ship, and the others land at random. */
export const barrage: SpaceWave = (world, random, callIndex) => {
  const isAimed = callIndex % AIMED_EVERY === 0;
  const shell = world.spawn('flak', randomPoint(world, random, { margin: 1 }));
  if (isAimed) world.place(shell, shipXY(world, shell));
};
