import { Collider, Group } from '#components/index';
import { Beacon, Hearts } from '#components/overdrive';
import { defineSystem, InPlay, type Entity, type World } from '#engine';
import { Contacts } from '../collision/contacts.ts';
import { positionOf } from '../positions.ts';
import { keepSafe } from './hearts.ts';
import type { OverdriveRules } from './rules.ts';

type BeaconWorld = World<OverdriveRules>;

export function beaconPrefab(world: BeaconWorld, entity: Entity): void {
  world.attach(entity, Beacon, { since: world.tick, readyAt: world.tick });
  world.attach(entity, Collider, { radius: world.rules.coop.beaconRadius, group: Group.pickup });
}

/** Each time that either player goes down, the next beacon takes longer to light. */
function leaveBeacon(world: BeaconWorld, player: Entity): void {
  const { timesDown } = world.store(Hearts);
  const earlier = world.players.reduce((sum, one) => sum + timesDown[one], 0);
  const beacon = world.spawn('beacon', positionOf(world, player));
  world.giveTo(beacon, player);
  world.store(Beacon).readyAt[beacon] += earlier * world.rules.coop.beaconWaitTicks;
  timesDown[player]++;
}

function revive(world: BeaconWorld, player: Entity): void {
  const { count } = world.store(Hearts);
  count[player] = Math.max(1, count[player]);
  world.attach(player, InPlay);
  keepSafe(world, player, world.rules.hearts.safeTicks);
  world.emit('revived', player);
}

/** A player who is down waits at a beacon, until the other touches it or the next stage begins. */
export const beacons = defineSystem({
  name: 'beacons',
  queries: { waiting: [Beacon], helpers: [InPlay] },
  run(world: BeaconWorld, { waiting, helpers }) {
    if (world.status !== 'playing') return;
    for (const beacon of waiting) {
      const player = world.playerOf(beacon);
      // Only an edit makes a beacon for a player who is not down.
      if (world.has(player, InPlay)) continue;
      world.place(player, { ...positionOf(world, beacon), vx: 0, vy: 0 });
      const isTouched =
        world.tick >= world.store(Beacon).readyAt[beacon] &&
        helpers.some((helper) => world.resource(Contacts).between(beacon, helper));
      const hasHearts = world.store(Hearts).count[player] > 0;
      if (!isTouched && !hasHearts && !world.events.has('stageBegan')) continue;
      world.destroy(beacon);
      revive(world, player);
    }
    for (const { id } of world.events.of('died')) leaveBeacon(world, world.find(id));
  },
});
