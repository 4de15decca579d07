import { Collider, GravityWell } from '#components/index';
import { Velocity, type Entity, type World } from '#engine';
import { interpolate, ramp, type Point, type Viewport } from '#view';
import type { Painter } from './painter.ts';

/** An entity as it is to be drawn on this frame: x is the screen's right, and y its up. */
export interface Body {
  readonly kind: string;
  readonly id: number;
  readonly at: Point;
  /** Units per tick. */
  readonly velocity: Point;
  readonly radius: number;
  /** How far the entity's gravity reaches, or 0 if it has none. */
  readonly gravityRadius: number;
  /** A scale that grows from 0 to 1 as the entity appears in the distance. */
  readonly growth: number;
  /** The opacity, which falls from 1 to 0 once the entity has passed the ship. */
  readonly alpha: number;
}

/** `time` is in seconds. */
export type DrawContext = { readonly painter: Painter; readonly time: number };

/** Draws one entity of a kind. */
export type Drawer = (context: DrawContext, body: Body) => void;

/** Reads an entity for drawing, `tickShare` (0 to 1) of the way through its last move. */
export function bodyOf(
  world: World<{ readonly farZ: number }>,
  viewport: Viewport,
  entity: Entity,
  tickShare: number,
): Body {
  const at = viewport.turnInSpace(interpolate(world, entity, tickShare));
  const { x, y, z } = world.store(Velocity);
  const hasGravity = world.has(entity, GravityWell);
  return {
    kind: world.kindOf(entity),
    id: world.serialOf(entity),
    at,
    velocity: viewport.turnInSpace({ x: x[entity], y: y[entity], z: z[entity] }),
    radius: world.has(entity, Collider) ? world.store(Collider).radius[entity] : 0,
    gravityRadius: hasGravity ? world.store(GravityWell).gravityRadius[entity] : 0,
    growth: ramp(at.z, world.rules.farZ - 2, world.rules.farZ + 8),
    alpha: ramp(at.z, 3, 0.3),
  };
}
