import { keepCircling } from '../breakers.ts';
import { defineEvolution } from '../evolution.ts';

export const fence = defineEvolution({
  id: 'fence',
  name: 'Lightning fence',
  text: 'Lightning joins your drones, and breaks what crosses it',
  base: 'wingman',
  partner: 'arc',
  everyTick: (world, player) => keepCircling(world, player, 'fence', { count: 1, radius: 0 }),
});
