import type { Input } from '../engine/input.ts';
import { CENTRED, shapeStick, type Tilt } from './stick.ts';

/** A stick under the first thumb and fire under the second, or left and right by screen half. */
export type TouchScheme = 'stick' | 'halves';

/** CSS pixels from the stick's centre to its rim. */
const STICK_RADIUS = 44;

interface Stick {
  readonly pointerId: number;
  x: number;
  y: number;
  tilt: Tilt;
}

/** Turns thumbs into one input a tick. */
export class TouchControls {
  /** Undefined while a menu is showing. */
  scheme: TouchScheme | undefined;
  private stick: Stick | undefined;
  /** Where each other thumb is across the screen, the latest last. */
  private readonly thumbs = new Map<number, number>();
  /** A thumb that came down since the last tick, so that a short tap still counts. */
  private tappedAt: number | undefined;

  /** `marker` is drawn as the stick. */
  constructor(
    private readonly surface: HTMLElement,
    private readonly marker: HTMLElement,
  ) {
    surface.addEventListener('pointerdown', (event) => this.press(event));
    addEventListener('pointermove', (event) => this.move(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => this.lift(pointerId));
    }
    surface.addEventListener('contextmenu', (event) => this.scheme && event.preventDefault());
  }

  read(): Required<Input> {
    const thumb = [...this.thumbs.values()].at(-1) ?? this.tappedAt;
    this.forgetTaps();
    if (this.scheme === 'stick')
      return { ...(this.stick?.tilt ?? CENTRED), fire: thumb !== undefined };
    const x = thumb === undefined ? 0 : thumb < this.surface.clientWidth / 2 ? -1 : 1;
    return { x, y: 0, fire: false };
  }

  forgetTaps(): void {
    this.tappedAt = undefined;
  }

  releaseAll(): void {
    if (this.stick) this.lift(this.stick.pointerId);
    this.thumbs.clear();
    this.forgetTaps();
  }

  private press(event: PointerEvent): void {
    const { pointerId, pointerType, clientX, clientY, target } = event;
    if (!this.scheme || pointerType === 'mouse' || (target as Element).closest('button')) return;
    // The element under the thumb goes when Get Ready ends, and the touch must outlast it.
    if (event.isTrusted) this.surface.setPointerCapture(pointerId);
    if (this.scheme === 'stick' && !this.stick) {
      this.stick = { pointerId, x: clientX, y: clientY, tilt: CENTRED };
      this.move(event);
    } else {
      this.thumbs.set(pointerId, clientX);
      this.tappedAt = clientX;
    }
  }

  private move({ pointerId, clientX, clientY }: PointerEvent): void {
    const { stick, marker } = this;
    if (this.thumbs.has(pointerId)) this.thumbs.set(pointerId, clientX);
    if (stick?.pointerId !== pointerId) return;
    // The stick trails a thumb that goes past its rim, so turning back answers at once.
    const overshoot = Math.max(1, Math.hypot(clientX - stick.x, clientY - stick.y) / STICK_RADIUS);
    const [dx, dy] = [(clientX - stick.x) / overshoot, (clientY - stick.y) / overshoot];
    stick.x = clientX - dx;
    stick.y = clientY - dy;
    stick.tilt = shapeStick(dx / STICK_RADIUS, dy / STICK_RADIUS);
    marker.hidden = false;
    marker.style.translate = `${stick.x}px ${stick.y}px`;
    marker.style.setProperty('--knob', `${dx}px ${dy}px`);
  }

  private lift(pointerId: number): void {
    this.thumbs.delete(pointerId);
    if (this.stick?.pointerId !== pointerId) return;
    this.stick = undefined;
    this.marker.hidden = true;
  }
}
