import type { Button, ButtonNames, Input } from '#engine';
import { distinctButtons, readButtons } from './actions.ts';
import { CENTRED, DEAD_ZONE, type StickPosition } from './stick.ts';

interface TouchLayout {
  /** Steer by a stick that appears under the thumb, or by touching the screen's left or right half. */
  readonly steering: 'stick' | 'halves';
  readonly buttons: ButtonNames;
}

export interface TouchElements {
  readonly surface: HTMLElement;
  /** The element that shows the on-screen stick. */
  readonly stick: HTMLElement;
  /** The element that holds the on-screen buttons. */
  readonly tray: HTMLElement;
}

/** CSS pixels from the stick's centre to its rim. */
const STICK_RADIUS = 44;
/** CSS pixels that a button's hit area reaches past its rim, as players can't see under a thumb. */
const BUTTON_MARGIN = 28;
/** A finger that lands this near the left or right edge is holding the phone, until it slides. */
const GRIP_MARGIN_PIXELS = 8;
/** A finger that moves fewer CSS pixels than this is resting, not sliding. */
const SLIDE_PIXELS = 12;

interface Stick {
  /** The latest event of the finger that holds the stick. `x` and `y` are the stick's centre. */
  thumb: PointerEvent;
  x: number;
  y: number;
  position: StickPosition;
}

/** A button, or a half of the screen. */
type Target = Button | 'left' | 'right';
/**
 * What a finger that is not on the stick does. An `early` one came down while a menu was showing,
 * and gets its role when the run starts. A `resting` one does nothing until it slides.
 */
type Role = Target | 'early' | 'resting';
const isSide = (role: Role): boolean => role === 'left' || role === 'right';

/**
 * Turns touches into one input a tick. A finger's role depends on where it lands. The stick is
 * given to the finger that slid last, so a finger that only rests on the screen can't keep it.
 */
export class TouchControls {
  private layout: TouchLayout | undefined;
  private stick: Stick | undefined;
  /** By pointer id, each finger's role and latest event. A resting finger keeps its first event. */
  private readonly fingers = new Map<number, { role: Role; event: PointerEvent }>();
  /** Pressed since the last tick, so that a short tap still counts. */
  private readonly tapped = new Set<Target>();
  private readonly buttonElements = new Map<Button, HTMLElement>();

  /** `isMine` says whether a finger has landed in this player's part of the screen. */
  constructor(
    private readonly elements: TouchElements,
    isMine: (event: PointerEvent) => boolean = () => true,
  ) {
    const { surface } = elements;
    surface.addEventListener('pointerdown', (event) => isMine(event) && this.press(event));
    addEventListener('pointermove', (event) => this.move(event));
    for (const type of ['pointerup', 'pointercancel'] as const) {
      addEventListener(type, ({ pointerId }) => this.lift(pointerId));
    }
    surface.addEventListener('contextmenu', (event) => this.layout && event.preventDefault());
  }

  /** Sets up the on-screen controls. With no layout, as on a menu, new touches are `early`. */
  use(layout?: TouchLayout): void {
    this.layout = layout;
    this.buttonElements.clear();
    for (const button of distinctButtons(layout?.buttons ?? {})) {
      const element = document.createElement('span');
      element.dataset.button = button;
      element.textContent = layout?.buttons[button] ?? '';
      this.buttonElements.set(button, element);
    }
    this.elements.tray.replaceChildren(...this.buttonElements.values());
    // In a Voyage, a finger may still be on a screen half from the leg before.
    for (const { role, event } of Array.from(this.fingers.values())) {
      if (layout?.steering === 'stick' && isSide(role)) this.setRole(event, 'early');
    }
    for (const { role, event } of Array.from(this.fingers.values())) {
      if (layout && role === 'early') this.assign(event, layout);
    }
    this.showControls();
  }

  read(): Required<Input> {
    const roles = [...this.tapped, ...this.roles];
    const side = roles.findLast(isSide);
    const position = side
      ? { x: side === 'left' ? -1 : 1, y: 0 }
      : (this.stick?.position ?? CENTRED);
    return { ...position, ...readButtons((button) => roles.includes(button)) };
  }

  forgetTaps(): void {
    this.tapped.clear();
  }

  releaseAll(): void {
    this.stick = undefined;
    this.fingers.clear();
    this.forgetTaps();
    this.showControls();
  }

  private get roles(): Role[] {
    return Array.from(this.fingers.values(), ({ role }) => role);
  }

  /** Also moves the finger to the end of `fingers`, as the latest to touch a half steers. */
  private setRole(event: PointerEvent, role: Role): void {
    this.fingers.delete(event.pointerId);
    this.fingers.set(event.pointerId, { role, event });
  }

  private press(event: PointerEvent): void {
    const { pointerId, pointerType, target } = event;
    if (pointerType === 'mouse' || (target as Element).closest('button, label, input')) return;
    // Captured, because the touched element is removed when the screen changes.
    if (event.isTrusted) this.elements.surface.setPointerCapture(pointerId);
    const fromEdge = Math.min(event.clientX, innerWidth - event.clientX);
    if (fromEdge < GRIP_MARGIN_PIXELS) this.setRole(event, 'resting');
    else if (this.layout) this.assign(event, this.layout);
    else this.setRole(event, 'early');
  }

  private assign(event: PointerEvent, { steering }: TouchLayout): void {
    const target = this.buttonAt(event) ?? (steering === 'halves' ? this.sideAt(event) : undefined);
    if (target) {
      this.setRole(event, target);
      this.tapped.add(target);
    } else if (this.stick && this.stick.position !== CENTRED) this.setRole(event, 'resting');
    else this.takeStick(event);
    this.move(event);
  }

  /** The finger that had the stick can take it back by sliding. */
  private takeStick(thumb: PointerEvent): void {
    this.fingers.delete(thumb.pointerId);
    if (this.stick) this.setRole(this.stick.thumb, 'resting');
    this.stick = { thumb, x: thumb.clientX, y: thumb.clientY, position: CENTRED };
  }

  private wakeIfSliding(event: PointerEvent, landing: PointerEvent): void {
    const distance = Math.hypot(event.clientX - landing.clientX, event.clientY - landing.clientY);
    if (!this.layout || distance < SLIDE_PIXELS) return;
    if (this.layout.steering === 'stick') this.takeStick(landing);
    else this.assign(event, this.layout);
  }

  private move(event: PointerEvent): void {
    const finger = this.fingers.get(event.pointerId);
    if (finger?.role === 'resting') this.wakeIfSliding(event, finger.event);
    else if (finger) {
      finger.event = event;
      // A finger can slide to the other half or to another button, but not between the two kinds.
      if (isSide(finger.role)) finger.role = this.sideAt(event);
      else if (finger.role !== 'early') finger.role = this.buttonAt(event) ?? finger.role;
    }
    if (this.stick?.thumb.pointerId === event.pointerId) this.moveStick(this.stick, event);
    else if (!finger) return;
    this.showControls();
  }

  private moveStick(stick: Stick, thumb: PointerEvent): void {
    const [awayX, awayY] = [thumb.clientX - stick.x, thumb.clientY - stick.y];
    // The stick follows a thumb that goes past its rim, so that reversing takes effect at once.
    const overshoot = Math.max(1, Math.hypot(awayX, awayY) / STICK_RADIUS);
    const [dx, dy] = [awayX / overshoot, awayY / overshoot];
    const position = { x: dx / STICK_RADIUS, y: dy / STICK_RADIUS };
    stick.thumb = thumb;
    stick.x = thumb.clientX - dx;
    stick.y = thumb.clientY - dy;
    stick.position = Math.hypot(position.x, position.y) > DEAD_ZONE ? position : CENTRED;
    this.elements.stick.style.translate = `${stick.x}px ${stick.y}px`;
    this.elements.stick.style.setProperty('--knob', `${dx}px ${dy}px`);
  }

  private lift(pointerId: number): void {
    this.fingers.delete(pointerId);
    if (this.stick?.thumb.pointerId === pointerId) this.stick = undefined;
    this.showControls();
  }

  private sideAt({ clientX }: PointerEvent): Target {
    return clientX < this.elements.surface.clientWidth / 2 ? 'left' : 'right';
  }

  private buttonAt({ clientX, clientY }: PointerEvent): Button | undefined {
    let nearest: { button?: Button; gap: number } = { gap: BUTTON_MARGIN };
    for (const [button, element] of this.buttonElements) {
      const { x, y, width } = element.getBoundingClientRect();
      const gap = Math.hypot(clientX - x - width / 2, clientY - y - width / 2) - width / 2;
      if (gap < nearest.gap) nearest = { button, gap };
    }
    return nearest.button;
  }

  private showControls(): void {
    this.elements.stick.hidden = !this.stick || !this.layout;
    const { roles } = this;
    for (const [button, element] of this.buttonElements)
      element.classList.toggle('down', roles.includes(button));
  }
}
