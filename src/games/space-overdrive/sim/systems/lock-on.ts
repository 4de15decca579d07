import { Collider } from '#components/index';
import { cosTurns, defineQuery, length, NO_ENTITY, Position, sinTurns } from '#engine';
import type { Entity, World } from '#engine';
import { Breakable } from '#components/overdrive';
import { withPerks } from '#systems/overdrive/perk';
import { definePerEntitySystem } from '#systems/per-entity';
import { Crossed, LockOn, Target } from '../components.ts';
import type { SpaceOverdriveRules, SpaceOverdriveWorld } from '../rules.ts';
import { laneScale } from './lanes.ts';
import { homeInOn } from './strikes.ts';

type LockSettings = SpaceOverdriveRules['lock'];

export const TARGETS = defineQuery(Target, Breakable);

/** For each target, the locks that this ship has on it. */
export function locksOf(world: World, ship: Entity): Uint8Array {
  return world.store(Target)[world.seatOf(ship) ? 'locks2' : 'locks'];
}

export function reticleRadius(
  world: World,
  ship: Entity,
  { radius, reachRadius }: LockSettings,
): number {
  return radius + reachRadius * withPerks(world, ship, 'reach', 0);
}

/** Holding `fire` locks on to what the reticle sweeps, and letting go sends a missile for each lock. */
export const lockOn = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'lock-on',
  query: [LockOn],
  runFor(world, ship) {
    const settings = world.rules.lock;
    const { locks, readyAt } = world.store(LockOn);
    const { tick } = world;
    locks[ship] = countLocks(world, ship, settings);
    if (!world.isDown('fire', ship)) {
      const wait = locks[ship] > 0 ? settings.reloadTicks : settings.everyTicks;
      if (locks[ship] > 0) launch(world, ship, locks[ship], settings);
      locks[ship] = 0;
      readyAt[ship] = Math.max(readyAt[ship], tick + wait);
    } else if (locks[ship] < settings.most && tick >= readyAt[ship]) {
      const target = bestTarget(world, ship, settings);
      if (target === NO_ENTITY) return;
      locksOf(world, ship)[target]++;
      readyAt[ship] = tick + settings.everyTicks;
      world.emit('locked', target, ++locks[ship], ship);
    }
  },
});

export function isInRange(
  world: World,
  target: Entity,
  { nearest, furthest }: LockSettings,
): boolean {
  const depth = -world.store(Position).z[target];
  return depth >= nearest && depth <= furthest;
}

/** Counts the locks, after dropping those on targets that are out of range. */
function countLocks(world: World, ship: Entity, settings: LockSettings): number {
  const locks = locksOf(world, ship);
  let count = 0;
  for (const target of world.query(TARGETS)) {
    if (!isInRange(world, target, settings)) locks[target] = 0;
    count += locks[target];
  }
  return count;
}

/** Picks a target in the reticle that needs a missile: fewest locks first, then most central. */
function bestTarget(world: World, ship: Entity, settings: LockSettings): Entity {
  const { x, y, z } = world.store(Position);
  const { health, opensAt } = world.store(Breakable);
  const locks = locksOf(world, ship);
  const reticle = reticleRadius(world, ship, settings);
  let best = NO_ENTITY;
  let least = Infinity;
  for (const target of world.query(TARGETS)) {
    if (world.tick < opensAt[target] || locks[target] * settings.strikes >= health[target])
      continue;
    const scale = laneScale(z[target]);
    const offCentre = length(x[target] / scale - x[ship], y[target] / scale - y[ship]);
    const gap = offCentre - world.store(Collider).radius[target] / scale;
    const rank = gap + 2 * reticle * locks[target];
    if (gap > reticle || rank >= least || !isInRange(world, target, settings)) continue;
    best = target;
    least = rank;
  }
  return best;
}

function launch(world: World, ship: Entity, count: number, settings: LockSettings): void {
  const { flightTicks, staggerTicks, fanSpeed } = settings;
  const { x, y } = world.store(Position);
  const locks = locksOf(world, ship);
  let launched = 0;
  for (const target of world.query(TARGETS)) {
    const isCrossed = world.players.some(
      (other) => other !== ship && locksOf(world, other)[target] > 0,
    );
    for (; locks[target] > 0 && launched < settings.most; locks[target]--, launched++) {
      const angle = (launched + 0.5) / count;
      const [vx, vy] = [fanSpeed * sinTurns(angle), -fanSpeed * cosTurns(angle)];
      const missile = world.spawn('missile', { x: x[ship], y: y[ship], vx, vy });
      world.giveTo(missile, ship);
      if (isCrossed) world.attach(missile, Crossed);
      homeInOn(world, missile, world.serialOf(target), flightTicks + launched * staggerTicks);
    }
  }
  world.emit('salvo', ship, launched);
}
