import { defineComponent, flags, float, length, type Component, type Store } from '#engine';

/**
 * The bits of every shape's `group` and `hits`. Two shapes touch only if one's `hits` includes the
 * other's `group`. There is room for 16, and the inspector shows them by name.
 */
export const Group = { player: 1, hazard: 2, pickup: 4, platform: 8, target: 16 } as const;

const filter = { group: flags(Group), hits: flags(Group) };

/** A circle, or a sphere in 3D, round the entity's centre: the quickest shape to test. */
export const Collider = defineComponent('Collider', { radius: float(), ...filter }, ['radius']);

/** Has a shape other than a `Collider`. Attaching such a shape attaches this too. */
export const Shaped = defineComponent('Shaped', {});

const shapeFields = {
  halfWidth: float(),
  halfHeight: float(),
  halfDepth: float(),
  radius: float(),
  offsetX: float(),
  offsetY: float(),
  offsetZ: float(),
  ...filter,
};

type ShapeField = keyof typeof shapeFields;
export type Shape = Component<typeof shapeFields>;
export type ShapeStore = Store<typeof shapeFields>;

/**
 * Defines a shape component: a box, grown all round by `radius` and moved from the entity's centre
 * by the offsets. With no width or height it is a circle. An entity can have several shapes.
 */
export function defineShape(name: string, report?: ShapeField[] | Shape['report']): Shape {
  return defineComponent(name, shapeFields, report, [Shaped]);
}

export function isShape(component: Component): component is Shape {
  return component.fields === shapeFields;
}

/** The furthest that a shape gets from its entity's centre. */
export function reachOf(shape: ShapeStore, entity: number): number {
  const x = Math.abs(shape.offsetX[entity]) + shape.halfWidth[entity];
  const y = Math.abs(shape.offsetY[entity]) + shape.halfHeight[entity];
  const z = Math.abs(shape.offsetZ[entity]) + shape.halfDepth[entity];
  return length(x, y, z) + shape.radius[entity];
}

/** The main shape of an entity that is not round. `state()` reports its enclosing radius. */
export const Box = defineShape('Box', (box, entity, into) => {
  into.radius = Math.ceil(reachOf(box, entity));
});
