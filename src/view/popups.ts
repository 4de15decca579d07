import { clamp } from '#engine';
import { areFlashesOn, ease, ramp, type Point } from './motion.ts';
import { el, setStyle } from './ui/dom.ts';
import type { Vector } from './viewport.ts';
import './popups.css';

const CAPACITY = 10;
const LIFE_SECONDS = 1.1;
/** The room that a label takes, in per cent of the play area. */
const LABEL_SIZE = { width: 14, height: 3.6 };

/** Floating scores and words, and the red border after a hit. As HTML, they are always sharp. */
export class Popups {
  private next = 0;
  private hurtOpacity = 0;
  private readonly hurtEdge = el('div', { class: 'hurt', hidden: true });
  private readonly labels = Array.from({ length: CAPACITY }, () => ({
    element: el('span', { class: 'popup', hidden: true }),
    at: { x: 0, y: 0, z: 0 },
    /** From 0 when shown to 1 when gone. */
    age: 1,
    /** How far it is raised to clear other labels, in per cent of the play area. */
    lift: 0,
  }));

  /** `locate` gives where a point of the world is seen, from 0 to 1 across and down the play area. */
  constructor(
    hud: HTMLElement,
    private readonly locate: (point: Point) => Vector,
  ) {
    const elements = this.labels.map(({ element }) => element);
    hud.prepend(el('div', { 'aria-hidden': 'true' }, this.hurtEdge, ...elements));
  }

  show(text: string, { x, y, z }: Point, tint: number): void {
    const label = this.labels[this.next++ % CAPACITY];
    Object.assign(label, { at: { x, y, z }, age: 0, lift: 0 });
    const others = this.labels.filter((other) => other !== label && other.age < 1);
    const taken = others.map((other) => this.positionOf(other));
    const overlap = (a: Vector, b: Vector): boolean =>
      Math.abs(a.x - b.x) < LABEL_SIZE.width && Math.abs(a.y - b.y) < LABEL_SIZE.height;
    // All labels rise at the same speed, so labels that start apart stay apart.
    while (taken.some((other) => overlap(other, this.positionOf(label))))
      label.lift += LABEL_SIZE.height / 3;
    label.element.textContent = text;
    label.element.style.color = `#${tint.toString(16).padStart(6, '0')}`;
  }

  /** Removes the latest label, so that the next one replaces it. */
  removeLatest(): void {
    this.labels[--this.next % CAPACITY].age = 1;
  }

  /** Shows the red border, which fades slowly so that repeated hits can't make it strobe. */
  showHurt(): void {
    if (areFlashesOn()) this.hurtOpacity = 1;
  }

  draw(elapsed: number): void {
    const { hurtEdge } = this;
    this.hurtOpacity = ease(this.hurtOpacity, 0, 2.5, elapsed);
    hurtEdge.hidden = this.hurtOpacity < 0.03;
    if (!hurtEdge.hidden) hurtEdge.style.opacity = String(this.hurtOpacity);
    for (const label of this.labels) {
      const { element, age } = label;
      element.toggleAttribute('hidden', age >= 1);
      if (age >= 1) continue;
      const { x, y } = this.positionOf(label);
      label.age += elapsed / LIFE_SECONDS;
      setStyle(element, '--x', x, '%');
      setStyle(element, 'top', y, '%');
      setStyle(element, 'opacity', ramp(age, 1, 0.6));
      setStyle(element, 'scale', 0.65 + 0.35 * ramp(age, 0, 0.12));
    }
  }

  /** In per cent of the play area. */
  private positionOf({ at, age, lift }: Popups['labels'][number]): Vector {
    const { x, y } = this.locate(at);
    return { x: 100 * x, y: clamp(100 * y, 20, 98) - 5 - 8 * age - lift };
  }
}
