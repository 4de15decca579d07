import {
  ArcadeError,
  requireBoolean,
  requireFinite,
  requireObject,
  unknownName,
} from './errors.ts';

/** Every button. Devices, the Keys screen, prompts and replays all use this list. */
export const BUTTONS = ['fire', 'alt'] as const;
export type Button = (typeof BUTTONS)[number];

/** The buttons that a game has, with the game's label for each. */
export type ButtonNames = Readonly<Partial<Record<Button, string>>>;

/** One tick's controls. `x` and `y` run from -1 to 1; right and down the screen are positive. */
export interface Input extends Partial<Record<Button, boolean>> {
  x?: number;
  y?: number;
}

/** One tick's controls for each seat. One input alone is seat 0's, and a seat left out does nothing. */
export type Inputs = Input | readonly (Input | undefined)[];

/** An input as a world holds it: quantised, with a bit for each button that is down. */
export interface TickInput {
  x: number;
  y: number;
  buttons: number;
}

/** An axis is rounded to this many steps on each side, so that a replay can store it exactly. */
export const AXIS_STEPS = 127;

const FIELDS: readonly string[] = ['x', 'y', ...BUTTONS];

export function bitOf(button: Button): number {
  return 1 << BUTTONS.indexOf(button);
}

export function buttonsOf(names: ButtonNames): Button[] {
  return BUTTONS.filter((button) => names[button] !== undefined);
}

const NO_INPUT: Input = {};
/** Where an input is checked before any seat's is written. */
const checked: TickInput = { x: 0, y: 0, buttons: 0 };

/** Reads each seat's input into its place in `into`. If any is invalid, throws and writes nothing. */
export function readInputs(
  inputs: Inputs = NO_INPUT,
  into: readonly TickInput[],
  usedButtons: number,
): void {
  const list = Array.isArray(inputs) ? (inputs as (Input | undefined)[]) : undefined;
  if (list && list.length > into.length) {
    const players = into.length === 1 ? 'one player' : `${into.length} players`;
    throw new ArcadeError(`The run has ${players}, but the step has ${list.length} inputs.`);
  }
  for (let seat = 1; seat < into.length; seat++) readInput(list?.[seat], checked, usedButtons);
  readInput(list ? list[0] : (inputs as Input), into[0], usedButtons);
  for (let seat = 1; seat < into.length; seat++) readInput(list?.[seat], into[seat], usedButtons);
}

/** Checks, clamps and quantises `input`. If any field is invalid, throws and writes nothing. */
function readInput(input: Input = NO_INPUT, into: TickInput, usedButtons: number): void {
  requireObject('The input', input);
  let buttons = 0;
  for (const field in input) {
    if (!FIELDS.includes(field)) throw unknownName('input', field, FIELDS);
  }
  for (let i = 0; i < BUTTONS.length; i++) {
    const isDown = input[BUTTONS[i]];
    if (isDown === true) buttons |= 1 << i;
    else if (isDown !== false && isDown !== undefined)
      requireBoolean(`Input ${BUTTONS[i]}`, isDown);
  }
  const { x = 0, y = 0 } = input;
  requireFinite('Input x', x);
  requireFinite('Input y', y);
  into.x = quantise(x);
  into.y = quantise(y);
  into.buttons = buttons & usedButtons;
}

function quantise(axis: number): number {
  // Rounding the absolute value treats left and right alike.
  const steps = Math.round(Math.min(Math.abs(axis), 1) * AXIS_STEPS);
  return (axis < 0 ? 0 - steps : steps) / AXIS_STEPS;
}
