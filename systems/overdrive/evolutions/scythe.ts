import { perSecond } from '#engine';
import { keepCircling } from '../breakers.ts';
import { defineEvolution } from '../evolution.ts';

const BLADES = { count: 2, turnsPerTick: perSecond(-0.55) };

export const scythe = defineEvolution<{ scythe: { orbitRadius: number } }>({
  id: 'scythe',
  name: 'Scythes',
  text: 'Two great blades circle you',
  base: 'reach',
  partner: 'harvest',
  everyTick: (world, player) =>
    keepCircling(world, player, 'scythe', { ...BLADES, radius: world.rules.scythe.orbitRadius }),
});
