import { defineEvolution } from '../evolution.ts';
import { FlameTrail, layFlames, type FlameRules } from '../flames.ts';

export const shootingStar = defineEvolution<FlameRules>({
  id: 'shootingStar',
  name: 'Shooting star',
  text: 'You leave a burning trail wherever you go',
  base: 'booster',
  partner: 'slim',
  component: FlameTrail,
  everyTick: (world, player) => layFlames(world, player, 1),
});
