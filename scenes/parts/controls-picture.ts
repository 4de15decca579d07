import type { Arcade } from '../../src/app/arcade.ts';
import type { Action, Bindings } from '../../src/input/bindings.ts';
import type { Device } from '../../src/input/controls.ts';
import type { ControlHint } from '../../src/view/presentation.ts';
import { el, type Child } from '../../src/view/ui/dom.ts';

type Control = ControlHint['control'];

const KEY_ACTIONS: Readonly<Record<Control, readonly Action[]>> = {
  move: ['up', 'left', 'down', 'right'],
  steer: ['left', 'right'],
  fire: ['fire'],
  pause: ['pause'],
};

/** A glyph's class, its lettering and a caption. */
type Glyph = readonly [shape: string, lettering: string, caption: string];

const STICK_AND_PAD: Glyph[] = [
  ['stick', '', 'Left stick'],
  ['d-pad', '', 'D-pad'],
];
const GLYPHS: Readonly<Record<'gamepad' | 'touch', Record<Control, Glyph[]>>> = {
  gamepad: {
    move: STICK_AND_PAD,
    steer: STICK_AND_PAD,
    fire: [
      ['round', 'A', 'Button'],
      ['pill', 'RT', 'Trigger'],
    ],
    pause: [['pill', 'Start', 'Button']],
  },
  touch: {
    move: [['stick', '', 'Drag anywhere']],
    steer: [
      ['half', '◀', 'Left half'],
      ['half', '▶', 'Right half'],
    ],
    fire: [['ripple', '', 'Second thumb']],
    pause: [['round', 'II', 'Button']],
  },
};

/** All three are mounted. The style sheet shows the one for the device in use. */
export function byDevice(variants: Readonly<Record<Device, Child[]>>): HTMLElement[] {
  return Object.entries(variants).map(([device, children]) =>
    el('span', { class: `for-${device}` }, ...children),
  );
}

/** A picture of the controls, with what each does. */
export function controlsPicture({ game, controls }: Arcade): HTMLElement {
  const items = game.controls.map(({ control, label }) => {
    const pictures = byDevice({
      keyboard: keyClusters(control, controls.bindings),
      gamepad: GLYPHS.gamepad[control].map(glyph),
      touch: GLYPHS.touch[control].map(glyph),
    });
    return el('li', {}, el('div', {}, ...pictures), el('span', {}, label));
  });
  return el('ul', { class: 'controls', 'aria-label': 'Controls' }, ...items);
}

/** The main keys, and the second set too while it is whole. */
function keyClusters(control: Control, bindings: Bindings): HTMLElement[] {
  const keys = KEY_ACTIONS[control].map((action) => bindings.keysOf(action));
  const sets = keys.length > 1 && keys.every((codes) => codes.length > 1) ? [0, 1] : [0];
  return sets.map((set) =>
    el(
      'span',
      { class: `keys ${control}` },
      ...keys.map((codes) => el('kbd', {}, bindings.labelOf(codes[set]))),
    ),
  );
}

function glyph([shape, lettering, caption]: Glyph): HTMLElement {
  return el('span', { class: 'glyph' }, el('b', { class: shape }, lettering), caption);
}
