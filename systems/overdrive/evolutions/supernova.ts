import { burstFrom } from '../breaking.ts';
import { defineEvolution } from '../evolution.ts';

export const supernova = defineEvolution<{ supernova: { radiusPerLevel: number } }>({
  id: 'supernova',
  name: 'Supernova',
  text: 'Your chain sets off shock waves, and they grow with it',
  base: 'afterglow',
  partner: 'rampage',
  on: {
    chainUp: (world, player, _level, event) =>
      burstFrom(world, player, event, world.rules.supernova.radiusPerLevel * event.amount),
  },
});
