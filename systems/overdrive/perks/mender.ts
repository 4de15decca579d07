import { Hearts } from '#components/overdrive';
import { defineComponent, int, power, type Entity, type World } from '#engine';
import { gainHeart } from '../hearts.ts';
import { definePerk } from '../perk.ts';

type Rules = { mender: { lootPerHeart: number } };

/** The loot gathered toward the next heart, and how many hearts the perk has given so far. */
const Mending = defineComponent('Mending', { loot: int(), hearts: int() });

/** Each heart costs twice the last, since loot grows with every stage. */
function nextHeartCost(world: World<Rules>, player: Entity): number {
  return world.rules.mender.lootPerHeart * power(2, world.store(Mending).hearts[player]);
}

const hasRoom = (world: World, player: Entity): boolean => world.store(Hearts).most[player] > 1;

export const mender = definePerk<Rules>({
  id: 'mender',
  name: 'Mender',
  text: (world, player) =>
    hasRoom(world, player) ? 'Loot adds up to hearts' : 'No use with only one heart',
  canAct: hasRoom,
  component: Mending,
  progress: (world, player) => world.store(Mending).loot[player] / nextHeartCost(world, player),
  on: {
    collected(world, player, level) {
      const { loot, hearts } = world.store(Mending);
      loot[player] += level;
      if (loot[player] < nextHeartCost(world, player)) return;
      loot[player] = 0;
      hearts[player]++;
      gainHeart(world, player);
    },
  },
});
