import { BUTTONS, unlessThrows, type Button, type Input } from '#engine';
import { DIRECTIONS, readButtons, type Action } from './actions.ts';
import type { PadBindings } from './pad-bindings.ts';
import { Pad, type PadControl } from './pad.ts';
import { CENTRED, DEAD_ZONE, furthestPushed, type StickPosition } from './stick.ts';

/** In a menu, `fire` chooses and `alt` goes back. */
export interface PadPress {
  readonly action: Action;
  readonly isRepeat: boolean;
}

declare global {
  interface WindowEventMap {
    /** A press on a gamepad, sent as an event so that screens can listen as they do for keys. */
    pad: CustomEvent<PadPress>;
    padlost: CustomEvent<Pad>;
  }
}

/** How far the stick must lean to move through a menu. */
const MENU_THRESHOLD = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

/** Reads the gamepads, merged or singly. Browsers send no events for presses, so each frame polls them. */
export class Gamepads {
  /** The gamepad that was used last. */
  latest: Pad | undefined;
  private pads = new Map<string, Pad>();
  private position: StickPosition = CENTRED;
  /** For each held action, the time of its next repeat, in milliseconds. */
  private readonly held = new Map<Action, number>();
  /** While set, presses go here and not to the screen. */
  private listener: ((control: PadControl, pad: Pad) => void) | undefined;
  /** Whether this poll's presses are kept from the screen: it lacks the focus, or has captured them. */
  private isHiddenFromScreen = false;

  constructor(
    readonly bindings: PadBindings,
    private readonly onUse: (pad: Pad) => void,
  ) {}

  get isSteering(): boolean {
    return DIRECTIONS.some((direction) => this.held.has(direction));
  }

  /** For remapping and joining: presses go to `listener`, not the screen, until this is called with none. */
  capture(listener?: (control: PadControl, pad: Pad) => void): void {
    this.listener = listener;
  }

  poll(now: number): void {
    // Browsers report a gamepad to every visible window, even when it is being used in another.
    const hasFocus = document.hasFocus();
    this.isHiddenFromScreen = !hasFocus || this.listener !== undefined;
    const pads = this.readPads(now, hasFocus);
    const { x, y } = this.positionOf(pads);
    this.position = hasFocus ? { x, y } : CENTRED;

    const isSideways = Math.abs(x) > Math.abs(y);
    this.track('left', isSideways && x < -MENU_THRESHOLD, now);
    this.track('right', isSideways && x > MENU_THRESHOLD, now);
    this.track('up', !isSideways && y < -MENU_THRESHOLD, now);
    this.track('down', !isSideways && y > MENU_THRESHOLD, now);
    for (const action of [...BUTTONS, 'pause', 'restart'] as const)
      this.track(action, this.isDown(action, pads), now);
  }

  read(): Required<Input> {
    return { ...this.position, ...this.buttonsOf([...this.pads.values()]) };
  }

  readOne(pad: Pad): Required<Input> {
    return { ...this.positionOf([pad]), ...this.buttonsOf([pad]) };
  }

  forgetTaps(): void {
    for (const pad of this.pads.values()) pad.tapped.clear();
  }

  private buttonsOf(pads: readonly Pad[]): Record<Button, boolean> {
    const wasTapped = (button: Button, pad: Pad): boolean =>
      this.bindings.controlsOf(button, pad).some((control) => pad.tapped.has(control));
    return readButtons(
      (button) => this.isDown(button, pads) || pads.some((pad) => wasTapped(button, pad)),
    );
  }

  private isDown(action: Action, pads: readonly Pad[]): boolean {
    return pads.some((pad) =>
      this.bindings.controlsOf(action, pad).some((control) => pad.controls.includes(control)),
    );
  }

  private positionOf(pads: readonly Pad[]): StickPosition {
    const push = (direction: Action): number => Number(this.isDown(direction, pads));
    const stick = furthestPushed(pads.map(stickOf));
    return { x: push('right') - push('left') || stick.x, y: push('down') - push('up') || stick.y };
  }

  private readPads(now: number, hasFocus: boolean): Pad[] {
    const before = this.pads;
    this.pads = new Map();
    for (const state of connectedPads()) {
      const key = `${state.index} ${state.id}`;
      const pad = before.get(key) ?? new Pad(state);
      const [pressedBefore, wasCentred] = [pad.controls, stickOf(pad) === CENTRED];
      this.pads.set(key, pad);
      pad.update(state, now);
      if (!hasFocus) continue;
      const presses = pad.controls.filter((control) => !pressedBefore.includes(control));
      for (const control of presses) pad.tapped.add(control);
      const newlyPressed = presses.at(0);
      if (newlyPressed || (wasCentred && stickOf(pad) !== CENTRED)) this.onUse((this.latest = pad));
      if (newlyPressed) this.listener?.(newlyPressed, pad);
    }
    for (const [key, pad] of before) {
      if (this.pads.has(key)) continue;
      pad.isConnected = false;
      dispatchEvent(new CustomEvent('padlost', { detail: pad }));
    }
    return [...this.pads.values()];
  }

  /** Sends a `pad` event when an action is pressed, and again each time that it repeats. */
  private track(action: Action, isDown: boolean, now: number): void {
    if (!isDown) return void this.held.delete(action);
    const repeatsAt = this.held.get(action);
    if (repeatsAt !== undefined && now < repeatsAt) return;
    const isRepeat = repeatsAt !== undefined;
    const repeats = !this.isHiddenFromScreen && DIRECTIONS.some((one) => one === action);
    this.held.set(action, repeats ? now + (isRepeat ? REPEAT_MS : FIRST_REPEAT_MS) : Infinity);
    if (this.isHiddenFromScreen) return;
    dispatchEvent(new CustomEvent('pad', { detail: { action, isRepeat }, cancelable: true }));
  }
}

function stickOf({ axes: [x = 0, y = 0] }: Pad): StickPosition {
  return Math.hypot(x, y) > DEAD_ZONE ? { x, y } : CENTRED;
}

function connectedPads(): Gamepad[] {
  // The Gamepad API is missing on an insecure page, and throws in some frames.
  const pads = unlessThrows(() => [...navigator.getGamepads()]) ?? [];
  return pads.filter((pad): pad is Gamepad => pad?.connected === true);
}
