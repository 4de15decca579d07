import { byte, defineComponent, float, int, type Component } from './component.ts';
import { stringCode } from './string-codes.ts';

/**
 * `serial` is the entity's public id. Unlike the entity's index, it is never reused. It is negative
 * for a bookkeeping entity, which has no Position, Previous or Velocity.
 */
export const Identity = defineComponent('Identity', {
  serial: int(),
  kind: stringCode(),
  bornAt: int(),
});

/** The entity's centre. */
export const Position = defineComponent('Position', { x: float(), y: float(), z: float() });

/** Where this tick's move began. Collision sweeps from it and the view interpolates from it. */
export const Previous = defineComponent('Previous', { x: float(), y: float(), z: float() });

/** Units per tick. */
export const Velocity = defineComponent('Velocity', { x: float(), y: float(), z: float() });

/** Whose the entity is. A player has it, and so may something of theirs, such as a shot. */
export const Seat = defineComponent('Seat', { index: byte() });

/** A seat's player, unless they are down and wait for the other to bring them back. */
export const InPlay = defineComponent('InPlay', {});

/** The components that the engine attaches, and that can't be edited. */
export const CORE_COMPONENTS: readonly Component[] = [
  Identity,
  Position,
  Previous,
  Velocity,
  Seat,
  InPlay,
];

/** Attached to the player while the status is `dying`. `since` is the tick of the fatal hit. */
export const Dying = defineComponent('Dying', { since: int() });
