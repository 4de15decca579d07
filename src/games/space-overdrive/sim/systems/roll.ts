import { InPlay, Velocity } from '#engine';
import { WindUp } from '#components/overdrive';
import { Contacts } from '#systems/collision/contacts';
import { spendCharge } from '#systems/overdrive/charge';
import { definePerEntitySystem } from '#systems/per-entity';
import { positionOf } from '#systems/positions';
import { Bolt, DeflectZone, Roll } from '../components.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';
import { homeInOn } from './strikes.ts';

/** A press of `alt` rolls the ship, which speeds up its steering. This system runs after `steering`. */
export const roll = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'roll',
  query: [Roll],
  runFor(world, ship) {
    const { ticks, earlyTicks, speedFactor } = world.rules.roll;
    const { endsAt, side, askedUntil, wasDown } = world.store(Roll);
    const velocity = world.store(Velocity);
    const { tick } = world;
    const isDown = world.isDown('alt', ship);
    if (isDown && !wasDown[ship]) askedUntil[ship] = tick + earlyTicks;
    wasDown[ship] = Number(isDown);
    if (tick === askedUntil[ship]) world.emit('notReady', ship);
    if (tick < askedUntil[ship] && tick >= endsAt[ship] && spendCharge(world, ship)) {
      endsAt[ship] = tick + ticks;
      askedUntil[ship] = -1;
      side[ship] = Math.sign(world.inputOf(ship).x) || -side[ship];
      world.emit('rolled', ship);
    }
    if (tick >= endsAt[ship]) return;
    velocity.x[ship] *= speedFactor;
    velocity.y[ship] *= speedFactor;
  },
});

/** A roll sends each bolt that comes near back at its shooter. This runs before `hearts`. */
export const deflection = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'bolt-deflection',
  query: [Roll, InPlay],
  runFor(world, ship) {
    const contacts = world.resource(Contacts);
    if (world.tick >= world.store(Roll).endsAt[ship]) return;
    for (const bolt of contacts.of(ship)) {
      if (!world.isAlive(bolt) || !world.has(bolt, Bolt) || world.has(bolt, WindUp)) continue;
      if (!contacts.between(ship, bolt, DeflectZone)) continue;
      const vz = -world.store(Velocity).z[bolt];
      const returned = world.spawn('returnedBolt', { ...positionOf(world, bolt), vz });
      homeInOn(world, returned, world.store(Bolt).shooter[bolt], world.rules.roll.returnTicks);
      world.giveTo(returned, ship);
      world.emit('deflected', bolt, 0, ship);
      world.destroy(bolt);
    }
  },
});
