import { Lifetime } from '#components/index';
import { NO_ENTITY, type Entity, type World } from '#engine';
import { Contacts } from '#systems/collision/contacts';
import { burst, strike } from '#systems/overdrive/breaking';
import { homeIn } from '#systems/overdrive/homing';
import { definePerEntitySystem } from '#systems/per-entity';
import { Armoured, Crossed, Gunnery, Homing, Laser } from '../components.ts';
import type { SpaceOverdriveWorld } from '../rules.ts';

// What the player's lasers, missiles and returned bolts do.

/** A missile whose target has gone is removed this long after it would have arrived. */
const SPARE_TICKS = 8;

/** Makes a missile reach the entity with the serial id `target` in `ticks`. */
export function homeInOn(world: World, missile: Entity, target: number, ticks: number): void {
  world.attach(missile, Homing, { target, arrivesAt: world.tick + ticks });
  world.attach(missile, Lifetime, { endsAt: world.tick + ticks + SPARE_TICKS });
}

/** Steers each missile so that it can't miss. This runs after the systems that steer the targets. */
export const homing = definePerEntitySystem({
  name: 'homing',
  query: [Homing],
  runFor(world, missile) {
    const { target, arrivesAt } = world.store(Homing);
    const enemy = world.find(target[missile]);
    if (enemy !== NO_ENTITY) homeIn(world, missile, enemy, arrivesAt[missile]);
  },
});

function isArmourClosed(world: World, target: Entity): boolean {
  return world.has(target, Armoured) && world.tick >= world.store(Gunnery).firesAt[target];
}

/** A laser is removed at the first target that it touches, and strikes that target unless armoured. */
export const laserStrikes = definePerEntitySystem({
  name: 'laser-strikes',
  query: [Laser],
  runFor(world, laser) {
    for (const target of world.resource(Contacts).of(laser)) {
      if (!world.isAlive(target)) continue;
      if (isArmourClosed(world, target) || !strike(world, target, laser))
        world.emit('glanced', laser);
      return world.destroy(laser);
    }
  },
});

/** A missile lands several strikes on its own target, through any armour. */
export const missileStrikes = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'missile-strikes',
  query: [Homing],
  runFor(world, missile) {
    const target = world.find(world.store(Homing).target[missile]);
    if (target === NO_ENTITY || !world.resource(Contacts).between(missile, target)) return;
    const { strikes, crossedRadius } = world.rules.lock;
    const isCrossed = world.has(missile, Crossed);
    let landed = 0;
    while (landed < (isCrossed ? 2 : 1) * strikes && strike(world, target, missile)) landed++;
    world.emit(landed > 0 ? 'blasted' : 'glanced', missile);
    if (isCrossed) {
      world.emit('crossed', missile);
      burst(world, world.events.at(world.events.count - 1), crossedRadius);
    }
    world.destroy(missile);
  },
});
