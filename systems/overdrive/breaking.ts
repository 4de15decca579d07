import { Boss, BossPiece, Breakable, PerkProof, WeakPoint, WindUp } from '#components/overdrive';
import { defineQuery, NO_ENTITY, Not, type Entity, type GameEvent, type World } from '#engine';
import { distanceTo, positionOf, type Point3D } from '../positions.ts';
import { canHarm } from './threats.ts';

/** What a perk or an explosion can break. Only the player's own attack harms a boss. */
export const SHATTERABLE = defineQuery(Breakable, Not(BossPiece, PerkProof, WindUp));

/** Whether something of the player's, such as a drone, breaks this entity by touching it. */
export function breaksOnContact(world: World, entity: Entity): boolean {
  if (!canHarm(world, entity) || !world.has(entity, Breakable)) return false;
  return !world.has(entity, BossPiece) && !world.has(entity, PerkProof);
}

/** The nearest harmful thing within `range` that a perk can break, or `NO_ENTITY`. */
export function nearestThreat(
  world: World,
  from: Point3D,
  range: number,
  isWanted: (entity: Entity) => boolean = () => true,
): Entity {
  let [nearest, least] = [NO_ENTITY, range];
  for (const entity of world.query(SHATTERABLE)) {
    const distance = distanceTo(world, entity, from);
    if (distance >= least || !canHarm(world, entity) || !isWanted(entity)) continue;
    [nearest, least] = [entity, distance];
  }
  return nearest;
}

/** Breaks the threat nearest to the player with lightning. Returns whether there was one within `range`. */
export function zapNearest(world: World, player: Entity, range: number): boolean {
  const nearest = nearestThreat(world, positionOf(world, player), range);
  if (nearest === NO_ENTITY) return false;
  world.emit('zapped', nearest, 0, player);
  shatter(world, nearest);
  return true;
}

/** Hits the entity with a player's own attack, made `by` them or their shot. Says if it counted. */
export function strike(world: World, entity: Entity, by = NO_ENTITY): boolean {
  const { health, opensAt, recovery } = world.store(Breakable);
  if (!world.isAlive(entity) || !world.has(entity, Breakable)) return false;
  if (world.tick < opensAt[entity]) return false;
  opensAt[entity] = world.tick + recovery[entity];
  if (--health[entity] > 0) world.emit('struck', entity, 0, by);
  else breakUp(world, entity, world.has(entity, WeakPoint) ? 'partBroken' : 'smashed', by);
  return true;
}

/** Breaks the entity without an attack. Its loot drops, but the chain doesn't rise. */
export function shatter(world: World, entity: Entity): void {
  if (world.isAlive(entity)) breakUp(world, entity, 'shattered');
}

/** Shatters everything within `radius` of where the event `cause` happened. */
export function burst(world: World, cause: Readonly<GameEvent>, radius: number): void {
  world.emitAfter(cause, 'burst', radius);
  for (const entity of world.query(SHATTERABLE)) {
    if (world.has(entity, Breakable) && distanceTo(world, entity, cause) <= radius) {
      shatter(world, entity);
    }
  }
}

/** A shock wave from the player, in answer to the event `cause`. */
export function burstFrom(
  world: World,
  player: Entity,
  cause: Readonly<GameEvent>,
  radius: number,
): void {
  burst(world, { ...cause, ...positionOf(world, player) }, radius);
}

/** An explosion of the entity itself, such as a mine's. */
export function detonate(world: World, entity: Entity, radius: number): void {
  world.emit('detonated', entity, radius);
  burst(world, world.events.at(world.events.count - 1), radius);
}

function breakUp(world: World, entity: Entity, event: string, by = NO_ENTITY): void {
  world.emit(event, entity, world.store(Breakable).loot[entity], by);
  // A boss stays, so that it can be seen to explode.
  if (world.has(entity, Boss)) world.detach(entity, Breakable);
  else world.destroy(entity);
}
