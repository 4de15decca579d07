import { defineComponent, int, seconds, type Entity, type World } from '#engine';
import { Contacts } from '../../collision/contacts.ts';
import { breaksOnContact, shatter } from '../breaking.ts';
import { keepSafe } from '../hearts.ts';
import { definePerk } from '../perk.ts';

/** `fills` counts the chain's filled levels toward the next rampage, which lasts until `endsAt`. */
const Rampage = defineComponent('Rampage', { fills: int(), endsAt: int() });

export const isRampaging = (world: World, player: Entity): boolean =>
  world.has(player, Rampage) && world.tick < world.store(Rampage).endsAt[player];

export const rampage = definePerk<{ rampage: { fills: number } }>({
  id: 'rampage',
  name: 'Rampage',
  text: 'A long chain makes you unstoppable, briefly',
  component: Rampage,
  progress: (world, player) => world.store(Rampage).fills[player] / world.rules.rampage.fills,
  on: {
    chainUp(world, player, level) {
      const { fills, endsAt } = world.store(Rampage);
      if (isRampaging(world, player) || ++fills[player] < world.rules.rampage.fills) return;
      const ticks = seconds(1.5 + level);
      fills[player] = 0;
      endsAt[player] = world.tick + ticks;
      keepSafe(world, player, ticks);
      world.emit('rampaged', player, ticks);
    },
  },
  everyTick(world, player) {
    if (!isRampaging(world, player)) return;
    for (const other of world.resource(Contacts).of(player)) {
      if (breaksOnContact(world, other)) shatter(world, other);
    }
  },
});
