import { Dying, NO_ENTITY, Not, Position, Previous } from 'liftoff-arcade/engine';
import type { Entity, World } from 'liftoff-arcade/engine';
import {
  Collider,
  Contacts,
  definePerEntitySystem,
  Hazard,
  PowerUps,
} from 'liftoff-arcade/systems';
import { Laser, Solid, Tally, Weapon } from '../components.ts';
import type { SpaceWorld } from '../rules.ts';

/** Fires while the button is down. The wait counts from the last shot, so tapping is no faster. */
export const cannon = definePerEntitySystem<SpaceWorld>({
  name: 'cannon',
  query: [Weapon, PowerUps, Tally, Not(Dying)],
  runFor(world, ship) {
    const { everyTicks, rapidEveryTicks } = world.rules.laser;
    if (!world.isDown('fire')) return;
    const { lastShotAt } = world.store(Weapon);
    const reload = world.store(PowerUps).rapidFireTicks[ship] > 0 ? rapidEveryTicks : everyTicks;
    if (world.tick - lastShotAt[ship] < reload) return;
    lastShotAt[ship] = world.tick;
    world.store(Tally).shots[ship]++;
    world.spawn('laser');
    world.emit('fired', ship);
  },
});

/** A laser stops at the first hazard in its path that has not already been destroyed. */
export const laserHits = definePerEntitySystem({
  name: 'laser-hits',
  query: [Laser],
  runFor(world, laser) {
    const target = firstInPath(world, laser);
    if (target === NO_ENTITY) return;
    world.destroy(laser);
    if (world.has(target, Solid)) return world.emit('absorbed', laser);
    world.store(Tally).kills[world.player]++;
    world.emit('shot', target);
    world.destroy(target);
  },
});

function firstInPath(world: World, laser: Entity): Entity {
  const { x, y } = world.store(Position);
  const { z: fromZ } = world.store(Previous);
  const { radius } = world.store(Collider);
  let first = NO_ENTITY;
  let nearestFace = -Infinity;
  for (const target of world.resource(Contacts).of(laser)) {
    if (!world.isAlive(target) || !world.has(target, Hazard)) continue;
    const dx = x[target] - x[laser];
    const dy = y[target] - y[laser];
    // How far the sphere's surface stands out toward the ship, along the laser's line.
    const bulge = Math.sqrt(Math.max(0, radius[target] * radius[target] - dx * dx - dy * dy));
    if (fromZ[target] + bulge <= nearestFace) continue;
    first = target;
    nearestFace = fromZ[target] + bulge;
  }
  return first;
}
