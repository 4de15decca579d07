import { Shield } from '#components/index';
import { defineComponent, int } from '#engine';
import { defineEvolution } from '../evolution.ts';
import { addToShield } from '../hearts.ts';

/** The ticks for which the shield has been growing back. */
const Regrowth = defineComponent('Regrowth', { ticks: int() });

export const aegis = defineEvolution<{ aegis: { regrowthTicks: number } }>({
  id: 'aegis',
  name: 'Aegis',
  text: 'A broken shield grows back',
  base: 'shield',
  partner: 'payback',
  component: Regrowth,
  progress: (world, player) =>
    world.store(Regrowth).ticks[player] / world.rules.aegis.regrowthTicks,
  everyTick(world, player) {
    const { ticks } = world.store(Regrowth);
    if (world.store(Shield).hitsLeft[player] > 0) ticks[player] = 0;
    else if (++ticks[player] >= world.rules.aegis.regrowthTicks) addToShield(world, player);
  },
});
