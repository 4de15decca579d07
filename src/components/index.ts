import { byte, defineComponent, float, int } from '../engine/component.ts';

export { Identity, Position, Previous, Velocity } from '../engine/core-components.ts';

/** Moves as the input says, at `speed` units per tick, and stops when it is released. */
export const Steered = defineComponent('Steered', { speed: float() });

/** The bits of `Collider.group` and `Collider.hits`. */
export const Group = { player: 1, hazard: 2, pickup: 4, platform: 8, target: 16 } as const;

/** A circle, or a sphere in 3D. Two touch only if one's `hits` includes the other's `group`. */
export const Collider = defineComponent(
  'Collider',
  { radius: float(), group: byte(), hits: byte() },
  ['radius'],
);

/**
 * Narrows a collider to a box when it meets another box. The collider's radius must enclose it.
 * `offsetY` moves the box from the entity's centre.
 */
export const Box = defineComponent('Box', {
  halfWidth: float(),
  halfHeight: float(),
  offsetY: float(),
});

/** Belongs to the entity with the serial id `parent`. */
export const Attached = defineComponent('Attached', { parent: int() }, ['parent']);

/** Leaves by one side of the play area and comes back by the other. */
export const Wrapping = defineComponent('Wrapping', {});

/** Kept inside the play area. The margins are the least distance from its centre to an edge. */
export const Confined = defineComponent('Confined', { marginX: float(), marginY: float() });

/** Removed once its centre is more than `margin` outside the play area and not coming back. */
export const Passing = defineComponent('Passing', { margin: float() });

/** Removed at the end of the tick `endsAt`. */
export const Lifetime = defineComponent('Lifetime', { endsAt: int() }, ['endsAt']);

/** The player takes it by touching it. */
export const Pickup = defineComponent('Pickup', {});

/** Harms the player on contact. `damage` matters in a game with health. */
export const Hazard = defineComponent('Hazard', { damage: float() });
