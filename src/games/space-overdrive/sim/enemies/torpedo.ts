import { clamp, defineComponent, float, perSecond, Position, Velocity } from '#engine';
import { appear } from '#systems/overdrive/enemies';
import { startOvertime } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import { nearestPlayer } from '#systems/players';
import { singleShot } from '../bolts.ts';
import { randomPoint } from '../field.ts';
import { passingEnemy } from '../prefabs.ts';
import type { SpaceEnemy, SpaceWave } from '../rules.ts';

/** Steers at the ship, at up to `speed` sideways, until it is `blindWithin` units away in z. */
const Seeker = defineComponent('Seeker', { speed: float(), blindWithin: float() });

const TORPEDO = { radius: 0.8, speed: perSecond(24), startZ: -50 };
/** How many flak shells come with each torpedo in overtime. */
const OVERTIME_SHELLS = 3;
const SEEKER = { speed: perSecond(8), blindWithin: 13 };

/** The share of the sideways gap to the ship that a torpedo tries to close in a tick. */
const STEERING_SHARE = 0.06;

/** Steers torpedoes. Near the ship they fly straight, so that a late move always dodges them. */
const seeking = definePerEntitySystem({
  name: 'seeking',
  query: [Seeker],
  runFor(world, entity) {
    const { speed, blindWithin } = world.store(Seeker);
    const { x, y, z } = world.store(Position);
    const velocity = world.store(Velocity);
    const ship = nearestPlayer(world, entity);
    const topSpeed = -z[entity] > blindWithin[entity] ? speed[entity] : 0;
    velocity.x[entity] = clamp((x[ship] - x[entity]) * STEERING_SHARE, -topSpeed, topSpeed);
    velocity.y[entity] = clamp((y[ship] - y[entity]) * STEERING_SHARE, -topSpeed, topSpeed);
  },
});

/** A missile that follows the ship until it is close, and can't be shot or deflected. */
export const torpedo: SpaceEnemy = {
  systems: [{ system: seeking, after: 'wind-ups' }],
  kinds: {
    torpedo: passingEnemy(TORPEDO, (world, entity) => {
      world.place(entity, { z: TORPEDO.startZ, vz: TORPEDO.speed });
      world.attach(entity, Seeker, SEEKER);
    }),
  },
};

export const launchTorpedo = singleShot('torpedo', { speed: TORPEDO.speed });

export const torpedoes: SpaceWave = (world, random) =>
  appear(world, 'torpedo', randomPoint(world, random));

/** "Hunters": a torpedo and flak for a player who stays too long. They start overtime. */
export const hunters: SpaceWave = (world, random, callIndex) => {
  if (world.stats.won) return;
  startOvertime(world);
  torpedoes(world, random, callIndex);
  for (let i = 0; i < OVERTIME_SHELLS; i++) world.spawn('flak', randomPoint(world, random));
};
