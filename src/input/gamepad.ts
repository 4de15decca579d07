import { BUTTONS, type Input } from '../engine/input.ts';
import { DEFAULTS, DIRECTIONS, pressed, type Action } from './actions.ts';
import { CENTRED, shapeStick, type Tilt } from './stick.ts';

/** In a menu, `fire` chooses and `alt` goes back. */
export type PadCommand = Action | 'unplugged';

declare global {
  interface WindowEventMap {
    /** A press on a gamepad, sent as an event so that screens can listen as they do for keys. */
    pad: CustomEvent<PadCommand>;
  }
}

/** How far the stick must lean to move through a menu. */
const MENU_LEAN = 0.6;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

/** Every connected gamepad, as one. Browsers report no presses, so it is polled each frame. */
export class Gamepads {
  private tilt: Tilt = CENTRED;
  /** Pressed since the last tick, so that a short tap still counts. */
  private readonly tapped = new Set<Action>();
  private connected = 0;
  /** When each held control next repeats. */
  private readonly held = new Map<PadCommand, number>();

  constructor(private readonly onUse: () => void) {}

  poll(now: number): void {
    const pads = connectedPads();
    const isDown = (action: Action): boolean =>
      pads.some((pad) => DEFAULTS[action].pad.some((place) => pad.buttons[place]?.pressed));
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
    for (const name of [...BUTTONS, 'pause'] as const) this.track(name, isDown(name), now);
  }

  read(): Required<Input> {
    const buttons = pressed((button) => this.tapped.has(button) || this.held.has(button));
    this.forgetTaps();
    return { ...this.tilt, ...buttons };
  }

  forgetTaps(): void {
    this.tapped.clear();
  }

  private track(command: Action, isDown: boolean, now: number): void {
    if (!isDown) return void this.held.delete(command);
    const repeatsAt = this.held.get(command);
    if (repeatsAt !== undefined && now < repeatsAt) return;
    const wait = repeatsAt === undefined ? FIRST_REPEAT_MS : REPEAT_MS;
    this.held.set(command, DIRECTIONS.some((way) => way === command) ? now + wait : Infinity);
    this.tapped.add(command);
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
