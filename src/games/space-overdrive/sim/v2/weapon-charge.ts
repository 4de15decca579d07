import { withPerks } from '#systems/overdrive/perk';
import { definePerEntitySystem } from '#systems/per-entity';
import { Gun, LockOn } from '../components.ts';

/**
 * A roll is seldom waited for, so here the perks that recharge serve the weapons too. A faster
 * recharge hurries the lock-on, and loot that recharges also loads the gun.
 */
export const weaponCharge = definePerEntitySystem({
  name: 'weapon-charge',
  query: [Gun, LockOn],
  runFor(world, ship) {
    const { tick, events } = world;
    const { readyAt } = world.store(LockOn);
    if (tick < readyAt[ship]) {
      // The wait is in whole ticks, so a share of one is taken off as a whole one now and then.
      const extra = withPerks(world, ship, 'rechargeRate', 1) - 1;
      readyAt[ship] -= Math.floor(tick * extra) - Math.floor((tick - 1) * extra);
    }
    if (!events.has('collected')) return;
    const perLoot = withPerks(world, ship, 'chargePerLoot', 0);
    world.store(Gun).load[ship] += events.of('collected').length * perLoot;
  },
});
