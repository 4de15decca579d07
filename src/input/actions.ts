import { BUTTONS, buttonsOf, type Button, type ButtonNames } from '#engine';

export type Direction = 'up' | 'left' | 'down' | 'right';
export type Action = Direction | Button | 'pause' | 'restart';

export const DIRECTIONS: readonly Direction[] = ['up', 'left', 'down', 'right'];
export const ACTIONS: readonly Action[] = [...DIRECTIONS, ...BUTTONS, 'pause', 'restart'];

interface Defaults {
  /** Keys are named by physical position, so layout, Shift and Caps Lock change nothing. */
  readonly keys: readonly string[];
  /** Button indices in a gamepad's standard mapping. */
  readonly pad: readonly number[];
}

/** Each action's default keys and gamepad buttons. The type requires a row for every action. */
export const DEFAULTS: Readonly<Record<Action, Defaults>> = {
  up: { keys: ['ArrowUp', 'KeyW'], pad: [12] },
  left: { keys: ['ArrowLeft', 'KeyA'], pad: [14] },
  down: { keys: ['ArrowDown', 'KeyS'], pad: [13] },
  right: { keys: ['ArrowRight', 'KeyD'], pad: [15] },
  fire: { keys: ['Space'], pad: [0, 7] },
  alt: { keys: ['KeyX', 'KeyE'], pad: [1, 6] },
  pause: { keys: ['Enter', 'Escape', 'KeyP', 'NumpadEnter'], pad: [9] },
  restart: { keys: ['KeyR'], pad: [8] },
};

/** For two players: the default keys of the keyboard's left half, and of its right. */
// oxfmt-ignore
export const HALF_KEYS: readonly Readonly<Record<Direction | Button, readonly string[]>>[] = [
  { up: ['KeyW'], left: ['KeyA'], down: ['KeyS'], right: ['KeyD'], fire: ['KeyF', 'Space'], alt: ['KeyG', 'KeyE'] },
  { up: ['ArrowUp'], left: ['ArrowLeft'], down: ['ArrowDown'], right: ['ArrowRight'], fire: ['Period', 'Numpad0'], alt: ['Slash', 'NumpadDecimal'] },
];

/** Buttons with the same label do the same thing, so only the first is listed. */
export function distinctButtons(names: ButtonNames): Button[] {
  return buttonsOf(names).filter(
    (button, i, all) => all.findIndex((other) => names[other] === names[button]) === i,
  );
}

/** Builds an input's buttons by asking whether each is down. */
export function readButtons(isDown: (button: Button) => boolean): Record<Button, boolean> {
  const entries = BUTTONS.map((button) => [button, isDown(button)]);
  return Object.fromEntries(entries) as Record<Button, boolean>;
}
