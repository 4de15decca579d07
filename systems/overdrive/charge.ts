import { Charge } from '#components/overdrive';
import type { Entity, System, World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { heatOf } from './heat.ts';
import { withPerks } from './perk.ts';

/** How many uses of the special move (a dash, shot or roll) the player can store. */
export function mostCharges(world: World, player: Entity): number {
  return withPerks(world, player, 'mostCharges', 1);
}

/** How many uses the player has ready. The fraction is the one still charging. */
export function chargesOf(world: World, player: Entity): number {
  const { stored, perUse } = world.store(Charge);
  return stored[player] / perUse[player];
}

export function isFullyCharged(world: World, player: Entity): boolean {
  const { stored, perUse } = world.store(Charge);
  return stored[player] >= mostCharges(world, player) * perUse[player];
}

/** Takes one use of the special move. Returns false if none is stored. */
export function spendCharge(world: World, player: Entity): boolean {
  const { stored, perUse } = world.store(Charge);
  if (stored[player] < perUse[player]) return false;
  stored[player] -= perUse[player];
  return true;
}

/** The rules' name for the event of a dash, shot or roll. */
export interface SpecialMoveRules {
  readonly specialMove: string;
}

/** Whether the player has spent a charge in this tick. */
export const hasSpentCharge = (world: World<SpecialMoveRules>, player: Entity): boolean =>
  world.eventsFor(player, world.rules.specialMove).length > 0;

/** Recharges the special move over time. `bonuses` is the extra ticks of charge, by type of event. */
export function recharge(bonuses: Readonly<Record<string, number>>): System {
  return definePerEntitySystem({
    name: 'recharge',
    query: [Charge],
    runFor(world, player) {
      const { stored, perUse } = world.store(Charge);
      let gain = 1;
      for (const type in bonuses) gain += bonuses[type] * world.eventsFor(player, type).length;
      const loot = world.eventsFor(player, 'collected').length;
      if (loot > 0) gain += loot * perUse[player] * withPerks(world, player, 'chargePerLoot', 0);
      gain = withPerks(world, player, 'rechargeRate', gain) * heatOf(world).rechargeRate;
      const before = Math.floor(stored[player] / perUse[player]);
      // A Voyage can give more uses than `mostCharges`, and those are kept.
      const most = Math.max(stored[player], mostCharges(world, player) * perUse[player]);
      stored[player] = Math.min(stored[player] + gain, most);
      const uses = Math.floor(stored[player] / perUse[player]);
      if (uses > before) world.emit('charged', player, uses);
    },
  });
}
