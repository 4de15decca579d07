import type { GameInfo } from '#engine';
import { DIRECTIONS, distinctButtons, type Action } from '#input/actions';
import type { Bindings } from '#input/bindings';
import type { Controls, Device } from '#input/controls';
import { gameInfoOf, type ControlHint, type Manifest } from '#view/manifest';
import { div, el, span, type Child } from '#view/ui/dom';

type Control = ControlHint['control'];

const isMovement = (control: Control): control is 'move' | 'steer' =>
  control === 'move' || control === 'steer';

function actionsOf(control: Control): readonly Action[] {
  if (!isMovement(control)) return [control];
  return control === 'move' ? DIRECTIONS : ['left', 'right'];
}

/** A small picture of a button or stick: its CSS class, the text on it, and a caption. */
type Glyph = readonly [shape: string, lettering: string, caption: string];

const LEFT_STICK: Glyph = ['stick', '', 'Left stick'];
const D_PAD: Glyph = ['d-pad', '', 'D-pad'];
const LEFT_HALF: Glyph = ['half', '◀', 'Left half'];
const RIGHT_HALF: Glyph = ['half', '▶', 'Right half'];

/** The labels of the buttons for an action, on the gamepad that was used last. */
export function padLabels({ gamepads }: Controls, action: Action): string[] {
  return gamepads.bindings.labelsOf(action, gamepads.latest ?? { id: '', isStandard: true });
}

function padGlyphs(controls: Controls, control: Control): Glyph[] {
  if (isMovement(control)) return [LEFT_STICK, D_PAD];
  return padLabels(controls, control).map((label) => [
    label.length > 1 ? 'pill' : 'round',
    label,
    /^[LR]T$/.test(label) ? 'Trigger' : 'Button',
  ]);
}

function touchGlyphs(control: Control, buttons: GameInfo['buttons']): Glyph[] {
  if (control === 'move') return [['stick', '', 'Drag anywhere']];
  if (control === 'pause') return [['round', 'II', 'Button']];
  if (control !== 'steer') return [['thumb', buttons[control] ?? '', 'Corner button']];
  return [LEFT_HALF, RIGHT_HALF];
}

/** Adds a variant for each device. The style sheet shows only that of the device in use. */
export function byDevice(variants: Readonly<Record<Device, Child>>): HTMLElement[] {
  return Object.entries(variants).map(([device, variant]) => span(`for-${device}`, variant));
}

/** A picture of the keys, buttons or gesture for one control, on the device in use. */
export function controlPicture(
  controls: Controls,
  { buttons }: GameInfo,
  control: Control,
): HTMLElement {
  const pictures = byDevice({
    keyboard: keyClusters(control, controls.bindings),
    gamepad: padGlyphs(controls, control).map(glyph),
    touch: touchGlyphs(control, buttons).map(glyph),
  });
  return div('control', pictures);
}

/** A picture of the controls, with what each does. */
export function controlsPicture(
  controls: Controls,
  manifest: Manifest,
  game = gameInfoOf(manifest),
): HTMLElement {
  const { buttons } = game;
  const hints: ControlHint[] = [
    ...(manifest.movement ? [manifest.movement] : []),
    ...distinctButtons(buttons).map((control) => ({ control, label: buttons[control] ?? '' })),
    { control: 'pause', label: 'Pause' },
  ];
  const items = hints.map(({ control, label }) =>
    el('li', {}, controlPicture(controls, game, control), span({}, label)),
  );
  return el('ul', { class: 'controls', 'aria-label': 'Controls' }, items);
}

/** Pictures of the main keys, and of the second set (WASD) too if none has been remapped. */
function keyClusters(control: Control, bindings: Bindings): HTMLElement[] {
  const keys = actionsOf(control).map((action) => bindings.keysOf(action));
  const sets = keys.length > 1 && keys.every((codes) => codes.length > 1) ? [0, 1] : [0];
  return sets.map((set) => {
    const keyCaps = keys.map((codes) => el('kbd', {}, bindings.labels.of(codes[set] ?? '')));
    return span(`keys ${control}`, keyCaps);
  });
}

function glyph([shape, lettering, caption]: Glyph): HTMLElement {
  return span('glyph', el('b', { class: shape }, lettering), caption);
}
