import type { Input } from '../engine/input.ts';
import { CENTRED, shapeStick, type Tilt } from './stick.ts';

export type PadCommand =
  'up' | 'down' | 'left' | 'right' | 'a' | 'b' | 'start' | 'trigger' | 'unplugged';

declare global {
  interface WindowEventMap {
    /** A press on a gamepad, sent as an event so that screens can listen as they do for keys. */
    pad: CustomEvent<PadCommand>;
  }
}

/** Places in the standard mapping. */
const BUTTONS = { a: 0, b: 1, trigger: 7, start: 9, up: 12, down: 13, left: 14, right: 15 };
const DIRECTIONS: readonly string[] = ['up', 'down', 'left', 'right'];
/** How far the stick must lean to move through a menu. */
const MENU_LEAN = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

/** Every connected gamepad, as one. Browsers report no presses, so it is polled each frame. */
export class Gamepads {
  private tilt: Tilt = CENTRED;
  private fireTapped = false;
  private connected = 0;
  /** When each held control next repeats. */
  private readonly held = new Map<PadCommand, number>();

  constructor(private readonly onUse: () => void) {}

  poll(now: number): void {
    const pads = connectedPads();
    const isDown = (name: keyof typeof BUTTONS): boolean =>
      pads.some((pad) => pad.buttons[BUTTONS[name]]?.pressed);
    const sticks = pads.map(({ axes }) => shapeStick(axes[0], axes[1]));
    const stick = sticks.find((one) => one !== CENTRED) ?? CENTRED;
    const x = Number(isDown('right')) - Number(isDown('left')) || stick.x;
    const y = Number(isDown('down')) - Number(isDown('up')) || stick.y;
    if (x !== this.tilt.x || y !== this.tilt.y) {
      if (x !== 0 || y !== 0) this.onUse();
      this.tilt = { x, y };
    }
    if (pads.length < this.connected) send('unplugged');
    this.connected = pads.length;

    const sideways = Math.abs(x) > Math.abs(y);
    this.track('left', sideways && x < -MENU_LEAN, now);
    this.track('right', sideways && x > MENU_LEAN, now);
    this.track('up', !sideways && y < -MENU_LEAN, now);
    this.track('down', !sideways && y > MENU_LEAN, now);
    for (const name of ['a', 'b', 'trigger', 'start'] as const) this.track(name, isDown(name), now);
  }

  read(): Required<Input> {
    const fire = this.fireTapped || this.held.has('a') || this.held.has('trigger');
    this.forgetTaps();
    return { ...this.tilt, fire };
  }

  forgetTaps(): void {
    this.fireTapped = false;
  }

  private track(command: PadCommand, isDown: boolean, now: number): void {
    if (!isDown) return void this.held.delete(command);
    const repeatsAt = this.held.get(command);
    if (repeatsAt !== undefined && now < repeatsAt) return;
    const wait = repeatsAt === undefined ? FIRST_REPEAT_MS : REPEAT_MS;
    this.held.set(command, DIRECTIONS.includes(command) ? now + wait : Infinity);
    if (command === 'a' || command === 'trigger') this.fireTapped = true;
    this.onUse();
    send(command);
  }
}

function send(detail: PadCommand): void {
  dispatchEvent(new CustomEvent('pad', { detail, cancelable: true }));
}

function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Missing on an insecure page, and refused in some frames.
    return [];
  }
}
