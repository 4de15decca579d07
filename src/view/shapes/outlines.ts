import { Collider, isShape } from '#components/shapes';
import type { Entity, World, WorldSpec } from '#engine';

/** A circle or a box round an entity, with its centre's offset from the entity's. */
export interface Outline {
  readonly isRound: boolean;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly width: number;
  readonly height: number;
}

/** What the entity collides as. It is empty for an entity that touches nothing. */
export function outlinesOf(world: World, entity: Entity): Outline[] {
  return world.stores.components.flatMap((component) => {
    if ((component !== Collider && !isShape(component)) || !world.has(entity, component)) return [];
    const fields = world.stores.read(entity, component);
    const { radius, halfWidth = 0, halfHeight = 0, offsetX = 0, offsetY = 0 } = fields;
    const [width, height] = [2 * (halfWidth + radius), 2 * (halfHeight + radius)];
    return { isRound: halfWidth === 0 && halfHeight === 0, offsetX, offsetY, width, height };
  });
}

/** A colour for each kind. The hues go round by the golden angle, so that none is near another. */
export function hueOf({ kinds }: Pick<WorldSpec, 'kinds'>, kind: string): number {
  const others = Object.keys(kinds).filter((name) => name !== 'player');
  return Math.round(190 + 137.5 * (1 + others.indexOf(kind))) % 360;
}
