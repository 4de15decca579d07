import { Hearts } from '#components/overdrive';
import { byte, defineComponent, seconds } from '#engine';
import { burstFrom } from '../breaking.ts';
import { defineEvolution } from '../evolution.ts';
import { gainHeart, keepSafe } from '../hearts.ts';

/** Whether the phoenix has risen since the last boss went down. */
const Rebirth = defineComponent('Rebirth', { isSpent: byte() });

const SAFE_TICKS = seconds(3);

export const phoenix = defineEvolution<{ payback: { radius: number } }>({
  id: 'phoenix',
  name: 'Phoenix',
  text: 'On your last heart you blaze up and heal, once between bosses',
  base: 'mender',
  partner: 'daredevil',
  component: Rebirth,
  progress: (world, player) => 1 - world.store(Rebirth).isSpent[player],
  on: { bossDown: (world, player) => world.attach(player, Rebirth) },
  everyTick(world, player) {
    const { isSpent } = world.store(Rebirth);
    if (isSpent[player] || world.store(Hearts).count[player] > 1) return;
    isSpent[player] = 1;
    gainHeart(world, player);
    keepSafe(world, player, SAFE_TICKS);
    world.emit('reborn', player);
    burstFrom(world, player, world.events.at(world.events.count - 1), world.rules.payback.radius);
  },
});
