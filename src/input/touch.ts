import type { Button, ButtonNames, Input } from '../engine/input.ts';
import { distinctButtons, pressed } from './actions.ts';
import { CENTRED, DEAD_ZONE, type Tilt } from './stick.ts';

export interface TouchLayout {
  /** A stick wherever a thumb lands, or left and right by the half of the screen. */
  readonly steering: 'stick' | 'halves';
  readonly buttons: ButtonNames;
}

export interface TouchElements {
  readonly surface: HTMLElement;
  /** Is drawn as the stick. */
  readonly marker: HTMLElement;
  /** The buttons are drawn in it. */
  readonly tray: HTMLElement;
}

/** CSS pixels from the stick's centre to its rim. */
const STICK_RADIUS = 44;
/** A thumb can't see what it is on, so a button reaches this many CSS pixels past its rim. */
const BUTTON_MARGIN = 28;

interface Stick {
  readonly pointerId: number;
  x: number;
  y: number;
  tilt: Tilt;
}

/** What a thumb that is not the stick holds down. */
type Role = Button | 'left' | 'right';
const isSide = (role: Role | undefined): boolean => role === 'left' || role === 'right';

/** Turns thumbs into one input a tick. A thumb's role goes by where it lands. */
export class TouchControls {
  private layout: TouchLayout | undefined;
  private stick: Stick | undefined;
  /** The latest last. */
  private readonly thumbs = new Map<number, Role>();
  /** Pressed since the last tick, so that a short tap still counts. */
  private readonly tapped = new Set<Role>();
  /** Thumbs that came down while a menu showed, to be ready for the game. */
  private readonly early = new Map<number, PointerEvent>();
  /** Where each thumb on a half last was, in case the next leg is steered by a stick. */
  private readonly onHalves = new Map<number, PointerEvent>();
  private readonly pads = new Map<Button, HTMLElement>();

  constructor(private readonly elements: TouchElements) {
    const { surface } = elements;
    surface.addEventListener('pointerdown', (event) => this.press(event));
    addEventListener('pointermove', (event) => this.move(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => this.lift(pointerId));
    }
    surface.addEventListener('contextmenu', (event) => this.layout && event.preventDefault());
  }

  /** With no layout, as on a menu, a new thumb waits for its role. */
  use(layout?: TouchLayout): void {
    this.layout = layout;
    this.pads.clear();
    for (const button of distinctButtons(layout?.buttons ?? {})) {
      const pad = document.createElement('span');
      pad.dataset.button = button;
      pad.textContent = layout?.buttons[button] ?? '';
      this.pads.set(button, pad);
    }
    this.elements.tray.replaceChildren(...this.pads.values());
    if (layout?.steering === 'stick') {
      for (const [pointerId, event] of this.onHalves) {
        this.lift(pointerId);
        this.early.set(pointerId, event);
      }
    }
    if (layout) for (const event of this.early.values()) this.assign(event, layout);
    this.showThumbs();
  }

  read(): Required<Input> {
    const roles = [...this.tapped, ...this.thumbs.values()];
    this.forgetTaps();
    const side = roles.findLast(isSide);
    const tilt = side ? { x: side === 'left' ? -1 : 1, y: 0 } : (this.stick?.tilt ?? CENTRED);
    return { ...tilt, ...pressed((button) => roles.includes(button)) };
  }

  forgetTaps(): void {
    this.tapped.clear();
  }

  releaseAll(): void {
    this.stick = undefined;
    this.thumbs.clear();
    this.early.clear();
    this.onHalves.clear();
    this.forgetTaps();
    this.showThumbs();
  }

  private press(event: PointerEvent): void {
    const { pointerId, pointerType, target } = event;
    if (pointerType === 'mouse' || (target as Element).closest('button, label, input')) return;
    // The element under the thumb goes when the screen changes, and the touch must outlast it.
    if (event.isTrusted) this.elements.surface.setPointerCapture(pointerId);
    if (this.layout) this.assign(event, this.layout);
    else this.early.set(pointerId, event);
  }

  private assign(event: PointerEvent, { steering }: TouchLayout): void {
    const { pointerId, clientX, clientY } = event;
    this.early.delete(pointerId);
    const role = this.buttonAt(event) ?? (steering === 'halves' ? this.sideAt(event) : undefined);
    if (role) {
      this.thumbs.set(pointerId, role);
      this.tapped.add(role);
    } else this.stick ??= { pointerId, x: clientX, y: clientY, tilt: CENTRED };
    this.move(event);
  }

  private move(event: PointerEvent): void {
    const { stick } = this;
    const { marker } = this.elements;
    const { pointerId, clientX, clientY } = event;
    const role = this.thumbs.get(pointerId);
    if (this.early.has(pointerId)) this.early.set(pointerId, event);
    if (isSide(role)) this.onHalves.set(pointerId, event);
    if (role) {
      // A thumb can slide to the other half or the other button, but never from one job to the other.
      this.thumbs.set(
        pointerId,
        isSide(role) ? this.sideAt(event) : (this.buttonAt(event) ?? role),
      );
    } else if (stick?.pointerId === pointerId) {
      // The stick trails a thumb that goes past its rim, so turning back answers at once.
      const overshoot = Math.max(
        1,
        Math.hypot(clientX - stick.x, clientY - stick.y) / STICK_RADIUS,
      );
      const [dx, dy] = [(clientX - stick.x) / overshoot, (clientY - stick.y) / overshoot];
      stick.x = clientX - dx;
      stick.y = clientY - dy;
      const tilt = { x: dx / STICK_RADIUS, y: dy / STICK_RADIUS };
      stick.tilt = Math.hypot(tilt.x, tilt.y) > DEAD_ZONE ? tilt : CENTRED;
      marker.style.translate = `${stick.x}px ${stick.y}px`;
      marker.style.setProperty('--knob', `${dx}px ${dy}px`);
    } else return;
    this.showThumbs();
  }

  private lift(pointerId: number): void {
    this.thumbs.delete(pointerId);
    this.early.delete(pointerId);
    this.onHalves.delete(pointerId);
    if (this.stick?.pointerId === pointerId) this.stick = undefined;
    this.showThumbs();
  }

  private sideAt({ clientX }: PointerEvent): Role {
    return clientX < this.elements.surface.clientWidth / 2 ? 'left' : 'right';
  }

  private buttonAt({ clientX, clientY }: PointerEvent): Button | undefined {
    let nearest: { button?: Button; gap: number } = { gap: BUTTON_MARGIN };
    for (const [button, pad] of this.pads) {
      const { x, y, width } = pad.getBoundingClientRect();
      const gap = Math.hypot(clientX - x - width / 2, clientY - y - width / 2) - width / 2;
      if (gap < nearest.gap) nearest = { button, gap };
    }
    return nearest.button;
  }

  private showThumbs(): void {
    this.elements.marker.hidden = !this.stick || !this.layout;
    const roles = [...this.thumbs.values()];
    for (const [button, pad] of this.pads) pad.classList.toggle('down', roles.includes(button));
  }
}
