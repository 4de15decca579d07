import { PowerUps } from '#components/index';
import { withPerks } from '#systems/overdrive/perk';
import { definePerEntitySystem } from '#systems/per-entity';
import { LockOn } from '../components.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';

/**
 * A roll is seldom waited for, so here the perks that recharge serve the weapons too. A faster
 * recharge hurries the lock-on, and loot that recharges gives rapid fire for as long as it saves.
 */
export const weaponCharge = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'weapon-charge',
  query: [LockOn, PowerUps],
  runFor(world, ship) {
    const { tick } = world;
    const { readyAt } = world.store(LockOn);
    if (tick < readyAt[ship]) {
      // The wait is in whole ticks, so a share of one is taken off as a whole one now and then.
      const extra = withPerks(world, ship, 'rechargeRate', 1) - 1;
      readyAt[ship] -= Math.floor(tick * extra) - Math.floor((tick - 1) * extra);
    }
    const loot = world.eventsFor(ship, 'collected').length;
    if (loot === 0) return;
    const { rapidFireTicks } = world.store(PowerUps);
    const { roll, powerUps } = world.rules;
    const charges = loot * withPerks(world, ship, 'chargePerLoot', 0);
    const ticks = rapidFireTicks[ship] + Math.round(charges * roll.rechargeTicks);
    rapidFireTicks[ship] = Math.min(ticks, powerUps.rapidFireTicks);
  },
});
