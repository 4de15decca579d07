import { Hearts } from '#components/overdrive';
import { defineComponent, int, power, type World } from '#engine';
import { gainHeart } from '../hearts.ts';
import { definePerk } from '../perk.ts';

type Rules = { mender: { lootPerHeart: number } };

/** The loot gathered toward the next heart, and how many hearts the perk has given so far. */
const Mending = defineComponent('Mending', { loot: int(), hearts: int() });

/** Each heart costs twice the last, since loot grows with every stage. */
function nextHeartCost(world: World<Rules>): number {
  return world.rules.mender.lootPerHeart * power(2, world.store(Mending).hearts[world.player]);
}

export const mender = definePerk<Rules>({
  id: 'mender',
  name: 'Mender',
  text: (world) =>
    world.store(Hearts).most[world.player] === 1
      ? 'No use with only one heart'
      : 'Loot adds up to hearts',
  component: Mending,
  progress: (world) => world.store(Mending).loot[world.player] / nextHeartCost(world),
  on: {
    collected(world, _event, level) {
      const { loot, hearts } = world.store(Mending);
      loot[world.player] += level;
      if (loot[world.player] < nextHeartCost(world)) return;
      loot[world.player] = 0;
      hearts[world.player]++;
      gainHeart(world);
    },
  },
});
