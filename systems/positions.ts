import { length, Position, type Entity, type World } from '#engine';

/** A position in two dimensions. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A position in three dimensions. */
export interface Point3D extends Point {
  readonly z: number;
}

/** A copy of an entity's position. */
export function positionOf(world: World, entity: Entity): Point3D {
  const { x, y, z } = world.store(Position);
  return { x: x[entity], y: y[entity], z: z[entity] };
}

export function distanceTo(world: World, entity: Entity, point: Point3D): number {
  const { x, y, z } = world.store(Position);
  return length(x[entity] - point.x, y[entity] - point.y, z[entity] - point.z);
}

/** The distance between two points, in x and y. */
export const distanceBetween = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

/** The nine inputs that four arrow keys can give, for a bot to try. The first is no key. */
export const KEY_DIRECTIONS: readonly Point[] = [0, -1, 1].flatMap((x) =>
  [0, -1, 1].map((y) => ({ x, y })),
);
