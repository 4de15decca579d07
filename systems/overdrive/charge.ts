import { Charge } from '#components/overdrive';
import type { System, World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { withPerks } from './perk.ts';

/** How many uses of the special move (a dash, shot or roll) the player can store. */
export function mostCharges(world: World): number {
  return withPerks(world, 'mostCharges', 1);
}

/** Takes one use of the special move. Returns false if none is stored. */
export function spendCharge(world: World): boolean {
  const { stored, perUse } = world.store(Charge);
  if (stored[world.player] < perUse[world.player]) return false;
  stored[world.player] -= perUse[world.player];
  return true;
}

/** Recharges the special move over time. `bonuses` is the extra ticks of charge, by type of event. */
export function recharge(bonuses: Readonly<Record<string, number>>): System {
  return definePerEntitySystem({
    name: 'recharge',
    query: [Charge],
    runFor(world, player) {
      const { stored, perUse } = world.store(Charge);
      let gain = 1;
      for (const type in bonuses) gain += bonuses[type] * world.events.of(type).length;
      gain = withPerks(world, 'rechargeRate', gain);
      const before = Math.floor(stored[player] / perUse[player]);
      // A Voyage can give more uses than `mostCharges`, and those are kept.
      const most = Math.max(stored[player], mostCharges(world) * perUse[player]);
      stored[player] = Math.min(stored[player] + gain, most);
      const uses = Math.floor(stored[player] / perUse[player]);
      if (uses > before) world.emit('charged', player, uses);
    },
  });
}
