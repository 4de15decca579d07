import { Breakable, Marked } from '#components/overdrive';
import { defineComponent, int, NO_ENTITY } from '#engine';
import { positionOf } from '../../positions.ts';
import { nearestThreat } from '../breaking.ts';
import { definePerk } from '../perk.ts';

type Rules = { bounty: { range: number; everyTicks: number; lootPerLevel: number } };

/** The tick from which the next enemy can be marked. */
const BountyTimer = defineComponent('BountyTimer', { nextAt: int() });

export const bounty = definePerk<Rules>({
  id: 'bounty',
  name: 'Bounty',
  text: 'Marks enemies: break one for a hoard',
  component: BountyTimer,
  everyTick(world, player, level) {
    const { range, everyTicks, lootPerLevel } = world.rules.bounty;
    const { nextAt } = world.store(BountyTimer);
    const { loot } = world.store(Breakable);
    if (world.tick < nextAt[player]) return;
    const enemy = nearestThreat(
      world,
      positionOf(world, player),
      range,
      (entity) => loot[entity] > 0 && !world.has(entity, Marked),
    );
    if (enemy === NO_ENTITY) return;
    world.attach(enemy, Marked);
    loot[enemy] += lootPerLevel * level;
    nextAt[player] = world.tick + everyTicks;
    world.emit('marked', enemy);
  },
});
