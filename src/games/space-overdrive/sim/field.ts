import { Position, type Entity, type Random, type World } from '#engine';
import { midpointOfPlayers, nearestPlayer } from '#systems/players';
import type { Point } from '#systems/positions';
import type { SpaceOverdriveWorld } from './rules.ts';

/** The x and y of the ship that is nearer to `from`, for spawning something that sets its own z. */
export function shipXY(world: World, from: Entity): Point {
  const ship = nearestPlayer(world, from);
  const { x, y } = world.store(Position);
  return { x: x[ship], y: y[ship] };
}

/** A place that the ship can reach, at least `margin` from the field's edge. */
export function randomPoint(
  world: SpaceOverdriveWorld,
  random: Random,
  { margin = 0 } = {},
): Point {
  const { maxX, maxY } = world.rules.field;
  const x = random.between(-1, 1) * (maxX - margin);
  return { x, y: random.between(-1, 1) * (maxY - margin) };
}

/** -1 or 1, each as likely. */
export const randomSign = (random: Random): number => random.below(2) * 2 - 1;

export function isInSight(world: SpaceOverdriveWorld, entity: Entity): boolean {
  const { sight } = world.rules;
  const { x, y, z } = world.store(Position);
  const focus = midpointOfPlayers(world);
  return (
    z[entity] < 0 &&
    Math.abs(x[entity] - focus.x) < sight.x - sight.spreadX * z[entity] &&
    Math.abs(y[entity] - focus.y) < sight.y - sight.spreadY * z[entity]
  );
}
