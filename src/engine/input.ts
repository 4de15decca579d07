import { requireBoolean, requireFinite, requireObject, unknownName } from './errors.ts';

/** One tick's controls. `x` and `y` run from -1 to 1; right and down the screen are positive. */
export interface Input {
  x?: number;
  y?: number;
  fire?: boolean;
}

/** An axis has this many steps to each side, so a recording holds exactly what was played. */
export const AXIS_STEPS = 127;

const FIELDS = ['x', 'y', 'fire'];

/** Checks, clamps and quantises `input`. Nothing is written unless all of it is good. */
export function readInput(input: Input, into: Required<Input>): void {
  requireObject('The input', input);
  for (const field in input) {
    if (!FIELDS.includes(field)) throw unknownName('input', field, FIELDS);
  }
  const { x = 0, y = 0, fire = false } = input;
  requireFinite('Input x', x);
  requireFinite('Input y', y);
  requireBoolean('Input fire', fire);
  into.x = quantise(x);
  into.y = quantise(y);
  into.fire = fire;
}

function quantise(axis: number): number {
  // Rounding the size keeps left and right mirror images.
  const steps = Math.round(Math.min(Math.abs(axis), 1) * AXIS_STEPS);
  return (axis < 0 ? 0 - steps : steps) / AXIS_STEPS;
}
