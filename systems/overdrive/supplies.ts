import { Chain } from '#components/overdrive';
import type { ChainSettings } from './chain.ts';
import { addToShield } from './hearts.ts';
import { definePerk } from './perk.ts';

const HOARD_LOOT = 20;

/** What gates hold once a build is nearly complete. Each is used at once, and never held. */
export const supplies = [
  definePerk({
    id: 'hoard',
    name: 'Hoard',
    text: 'A shower of loot',
    levels: 0,
    onTaken: (world, player) => world.emit('spilled', player, HOARD_LOOT),
  }),
  definePerk({
    id: 'barrier',
    name: 'Barrier',
    text: 'A shield that takes one hit',
    levels: 0,
    onTaken: addToShield,
  }),
  definePerk<{ chain: ChainSettings }>({
    id: 'frenzy',
    name: 'Frenzy',
    text: 'Fills your chain',
    levels: 0,
    onTaken(world) {
      const { level, ticksLeft, holdTicks } = world.store(Chain);
      const holder = world.holderOf(Chain);
      level[holder] = world.rules.chain.eventsPerLevel.length;
      ticksLeft[holder] = holdTicks[holder];
      world.emitForAll('chainUp', level[holder]);
    },
  }),
];
