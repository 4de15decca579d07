import { Velocity } from '#engine';
import { Weight } from '#components/platformer';
import { definePerEntitySystem } from '../per-entity.ts';
import { EPSILON } from './momentum.ts';

/** Pulls each entity that has a `Weight` down the screen. */
export const gravity = definePerEntitySystem({
  name: 'gravity',
  query: [Weight],
  runFor(world, entity) {
    const { y: vy } = world.store(Velocity);
    vy[entity] += world.store(Weight).gravity[entity];
    if (Math.abs(vy[entity]) < EPSILON) vy[entity] = 0;
  },
});
