import { seconds } from '#engine';
import { defineEvolution } from '../evolution.ts';
import { FlameTrail, layFlames, type FlameRules } from '../flames.ts';

/** Flames burn what comes at the player, so a trail with no break would make them all but immortal. */
const TRAIL = { ticks: seconds(1.5), everyTicks: seconds(5) };

export const shootingStar = defineEvolution<FlameRules>({
  id: 'shootingStar',
  name: 'Shooting star',
  text: 'Every few seconds you leave a burning trail',
  base: 'booster',
  partner: 'slim',
  component: FlameTrail,
  progress: ({ tick }) => (tick % TRAIL.everyTicks) / TRAIL.everyTicks,
  everyTick(world, player) {
    if (world.tick % TRAIL.everyTicks < TRAIL.ticks) layFlames(world, player, 1);
  },
});
