import { byte, defineComponent, defineOutput, float, stringCode } from '#engine';

/** Steered sideways with momentum. Speeds are per tick, and their changes per tick squared. */
export const Momentum = defineComponent('Momentum', {
  acceleration: float(),
  friction: float(),
  topSpeed: float(),
});

/** Falls. `gravity` is in pixels per tick squared. */
export const Weight = defineComponent('Weight', { gravity: float() });

/**
 * Can be landed on. `bounce` is the upward speed given, and 0 breaks the platform. A `fragile` one
 * vanishes after a bounce.
 */
export const Platform = defineComponent('Platform', { bounce: float(), fragile: byte() });

/** Where platform generation has got to: the next row's number, and the kind of the row below it. */
export const Tower = defineComponent('Tower', { nextRow: float(1), lastKind: stringCode() });

/** How far the camera rose in this tick. */
export const CameraRise = defineOutput(
  () => ({ pixels: 0 }),
  (rise) => (rise.pixels = 0),
);
