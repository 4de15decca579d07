import { Breakable } from '#components/overdrive';
import { withPerks } from '#systems/overdrive/perk';
import { definePerEntitySystem } from '#systems/per-entity';
import { distanceTo, positionOf } from '#systems/positions';
import { Roll } from '../components.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';
import { isInRange, TARGETS } from '../systems/lock-on.ts';
import { homeInOn } from '../systems/strikes.ts';

/** With the Riposte perk, a roll sends a missile at each of the nearest targets. */
export const returnFire = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'return-fire',
  query: [Roll],
  runFor(world, ship) {
    if (world.eventsFor(ship, 'rolled').length === 0) return;
    const { lock } = world.rules;
    const { opensAt } = world.store(Breakable);
    const from = positionOf(world, ship);
    const vx = world.store(Roll).side[ship] * lock.fanSpeed;
    world
      .query(TARGETS)
      .filter((target) => world.tick >= opensAt[target] && isInRange(world, target, lock))
      .sort((a, b) => distanceTo(world, a, from) - distanceTo(world, b, from))
      .slice(0, withPerks(world, ship, 'returnFire', 0))
      .forEach((target, i) => {
        const missile = world.spawn('missile', { ...from, vx });
        world.giveTo(missile, ship);
        homeInOn(world, missile, world.serialOf(target), lock.flightTicks + i * lock.staggerTicks);
      });
  },
});
