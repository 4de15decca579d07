import { defineComponent, int } from '#engine';
import { isFullyCharged } from '../charge.ts';
import { definePerk } from '../perk.ts';
import { fireSpark, type SparkRules } from '../sparks.ts';

/** The ticks spent fully charged since the last spark. */
const StaticBuildUp = defineComponent('StaticBuildUp', { ticks: int() });

/** Rewards saving the dash, shot or roll. Each level shortens the wait between sparks. */
export const staticCharge = definePerk<SparkRules & { static: { ticksPerSpark: number } }>({
  id: 'static',
  name: 'Static',
  text: 'While fully charged, you throw sparks',
  component: StaticBuildUp,
  everyTick(world, player, level) {
    const { ticks } = world.store(StaticBuildUp);
    if (!isFullyCharged(world, player)) return;
    if (ticks[player] < world.rules.static.ticksPerSpark) ticks[player] += level;
    else if (fireSpark(world, player)) ticks[player] = 0;
  },
});
