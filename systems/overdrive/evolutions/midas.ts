import { defineEvolution } from '../evolution.ts';

const FIRST_SHOWER = 10;

export const midas = defineEvolution({
  id: 'midas',
  name: 'Midas touch',
  text: 'Everything drops more loot',
  base: 'prospector',
  partner: 'bounty',
  onTaken: (world, player) => world.emit('spilled', player, FIRST_SHOWER),
  modifiers: { extraLoot: (pieces) => pieces + 1 },
});
