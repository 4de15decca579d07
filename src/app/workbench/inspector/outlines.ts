import { Collider, isShape } from '#components/shapes';
import type { Component } from '#engine/component';
import type { Entity, World } from '#engine/world';
import type { Point } from '#view/motion';
import type { GameView } from '#view/manifest';

/** A hitbox in play-area coordinates: a box whose corners are rounded with the radius `corner`. */
export interface Outline {
  /** Left out for an entity that has no shape, and is outlined as a point. */
  readonly shape?: Component;
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly corner: number;
}

/** The outlines of an entity's hitboxes, read from the same fields that collision uses. */
export function outlinesOf(world: World, view: GameView, entity: Entity, centre: Point): Outline[] {
  const outlines: Outline[] = [];
  const add = (at: Point, shape?: Component, radius = 0, halfWidth = 0, halfHeight = 0): void => {
    const seen = view.project ? view.project(at) : { ...at, scale: 1 };
    if (!seen) return;
    const scaled = (size: number): number => Math.max(0, size) * seen.scale;
    const size = { halfWidth: scaled(halfWidth + radius), halfHeight: scaled(halfHeight + radius) };
    outlines.push({ shape, x: seen.x, y: seen.y, ...size, corner: scaled(radius) });
  };
  for (const shape of world.componentsOf(entity)) {
    if (shape === Collider) add(centre, shape, world.store(Collider).radius[entity]);
    if (!isShape(shape)) continue;
    const { offsetX, offsetY, offsetZ, radius, halfWidth, halfHeight } = world.store(shape);
    const at = {
      x: centre.x + offsetX[entity],
      y: centre.y + offsetY[entity],
      z: centre.z + offsetZ[entity],
    };
    add(at, shape, radius[entity], halfWidth[entity], halfHeight[entity]);
  }
  if (outlines.length === 0) add(centre);
  return outlines;
}
