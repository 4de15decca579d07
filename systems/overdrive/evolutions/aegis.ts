import { Shield } from '#components/index';
import { defineComponent, int, seconds } from '#engine';
import { defineEvolution } from '../evolution.ts';
import { addToShield } from '../hearts.ts';

/** The ticks for which the shield has been growing back. */
const Regrowth = defineComponent('Regrowth', { ticks: int() });

const REGROWTH_TICKS = seconds(20);

export const aegis = defineEvolution({
  id: 'aegis',
  name: 'Aegis',
  text: 'A broken shield grows back',
  base: 'shield',
  partner: 'payback',
  component: Regrowth,
  progress: (world, player) => world.store(Regrowth).ticks[player] / REGROWTH_TICKS,
  everyTick(world, player) {
    const { ticks } = world.store(Regrowth);
    if (world.store(Shield).hitsLeft[player] > 0) ticks[player] = 0;
    else if (++ticks[player] >= REGROWTH_TICKS) addToShield(world, player);
  },
});
