import { length, Position, type Entity, type World } from '#engine';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Point3D extends Point {
  readonly z: number;
}

export function positionOf(world: World, entity: Entity): Point3D {
  const { x, y, z } = world.store(Position);
  return { x: x[entity], y: y[entity], z: z[entity] };
}

export function distanceTo(world: World, entity: Entity, point: Point3D): number {
  const { x, y, z } = world.store(Position);
  return length(x[entity] - point.x, y[entity] - point.y, z[entity] - point.z);
}

export const distanceBetween = (a: Point, b: Point): number => length(a.x - b.x, a.y - b.y);

/** The nine inputs that four arrow keys can give, for a bot to try. The first is no key. */
export const KEY_DIRECTIONS: readonly Point[] = [0, -1, 1].flatMap((x) =>
  [0, -1, 1].map((y) => ({ x, y })),
);
