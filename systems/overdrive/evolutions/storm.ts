import { defineComponent, int } from '#engine';
import { zapNearest } from '../breaking.ts';
import { defineEvolution } from '../evolution.ts';

/** The tick from which the cloud can strike again. */
const StormTimer = defineComponent('StormTimer', { nextAt: int() });

export const storm = defineEvolution<{ arc: { range: number }; storm: { everyTicks: number } }>({
  id: 'storm',
  name: 'Thundercloud',
  text: 'A cloud follows you, and strikes the nearest threat',
  base: 'arc',
  partner: 'recharge',
  component: StormTimer,
  everyTick(world, player) {
    const { nextAt } = world.store(StormTimer);
    if (world.tick < nextAt[player]) return;
    if (!zapNearest(world, player, world.rules.arc.range)) return;
    nextAt[player] = world.tick + world.rules.storm.everyTicks;
  },
});
