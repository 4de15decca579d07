import type { GameInfo } from '#engine';
import { DIRECTIONS, distinctButtons, type Action } from '#input/actions';
import type { Bindings } from '#input/bindings';
import type { Controls, Device } from '#input/controls';
import { Pad } from '#input/pad';
import { gameInfoOf, type ControlHint, type Manifest } from '#view/manifest';
import { seatBadge } from '#view/seat-badges';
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
const OWN_HALF: Glyph = ['stick', '', 'Drag in your half'];
const LEFT_HALF: Glyph = ['half', '◀', 'Left half'];
const RIGHT_HALF: Glyph = ['half', '▶', 'Right half'];

/** The labels of the buttons for an action. The default gamepad is the one that was used last. */
export function padLabels({ gamepads }: Controls, action: Action, pad = gamepads.latest): string[] {
  return gamepads.bindings.labelsOf(action, pad ?? { id: '', isStandard: true });
}

function padGlyphs(controls: Controls, control: Control, pad?: Pad): Glyph[] {
  if (isMovement(control)) return [LEFT_STICK, D_PAD];
  return padLabels(controls, control, pad).map((label) => [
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

/** For two players: one seat's picture of a control. An empty seat shows the half that could take it. */
export function seatControlPicture(
  controls: Controls,
  { buttons }: GameInfo,
  control: Control,
  seat: number,
): Child {
  const device = controls.seats.deviceIn(seat);
  const keys = (): Child =>
    keyClusters(control, controls.keysFor(2), control === 'pause' ? 0 : seat);
  const touch = (isMovement(control) ? [OWN_HALF] : touchGlyphs(control, buttons)).map(glyph);
  if (device instanceof Pad)
    return span({}, padGlyphs(controls, control, device).slice(0, 1).map(glyph));
  if (device) return span({}, device === 'touch' ? touch : keys());
  return byDevice({ keyboard: keys(), gamepad: keys(), touch });
}

/** A picture of the keys, buttons or gesture for one control: on the device in use, or each seat's. */
export function controlPicture(
  controls: Controls,
  game: GameInfo,
  control: Control,
  playerCount = 1,
): HTMLElement {
  if (playerCount > 1) {
    const pictures = [0, 1].map((seat) =>
      span('for-seat', seatControlPicture(controls, game, control, seat)),
    );
    if (pictures[0].isEqualNode(pictures[1])) return div('control', pictures[0]);
    pictures.forEach((one, seat) => one.prepend(seatBadge(seat)));
    return div('control for-two', pictures);
  }
  const pictures = byDevice({
    keyboard: keyClusters(control, controls.keysFor(1)),
    gamepad: padGlyphs(controls, control).map(glyph),
    touch: touchGlyphs(control, game.buttons).map(glyph),
  });
  return div('control', pictures);
}

/** A game's movement and buttons, with what each does. */
export function controlHintsOf(
  { movement }: Pick<Manifest, 'movement'>,
  { buttons }: GameInfo,
): ControlHint[] {
  return [
    ...(movement ? [movement] : []),
    ...distinctButtons(buttons).map((control) => ({ control, label: buttons[control] ?? '' })),
  ];
}

/** A picture of the controls, with what each does. */
export function controlsPicture(
  controls: Controls,
  manifest: Manifest,
  game = gameInfoOf(manifest),
  playerCount = 1,
): HTMLElement {
  const pause = { control: 'pause', label: 'Pause' } as const;
  const items = [...controlHintsOf(manifest, game), pause].map(({ control, label }) =>
    el('li', {}, controlPicture(controls, game, control, playerCount), span({}, label)),
  );
  return el('ul', { class: 'controls', 'aria-label': 'Controls' }, items);
}

/** Pictures of the main keys, and of the second set (WASD) too if none has been remapped. */
function keyClusters(control: Control, bindings: Bindings, seat = 0): HTMLElement[] {
  const keys = actionsOf(control).map((action) => bindings.keysOf(action, seat));
  const sets = keys.length > 1 && keys.every((codes) => codes.length > 1) ? [0, 1] : [0];
  return sets.map((set) => {
    const keyCaps = keys.map((codes) => el('kbd', {}, bindings.labels.of(codes[set] ?? '')));
    return span(`keys ${control}`, keyCaps);
  });
}

function glyph([shape, lettering, caption]: Glyph): HTMLElement {
  return span('glyph', el('b', { class: shape }, lettering), caption);
}
