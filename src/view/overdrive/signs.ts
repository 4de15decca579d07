import { Position, type Entity } from '#engine';
import { el, mark, picture, setChildren } from '#view';
import type { Point, Vector, ViewContext } from '#view';
import { seatBadge } from '../seat-badges.ts';
import { setStyle } from '../ui/dom.ts';
import { keepWords, type Sign } from './choice-words.ts';
import { keepWithin, roomAbove, roomBeside, spreadOut, type Layout } from './sign-layout.ts';
import './signs.css';

interface Choices {
  entities(this: void): readonly Entity[];
  /** In a run for two, there may be one for each seat. */
  signOf(this: void, entity: Entity): Sign | Sign[];
  /** Where the sign of an entity at this point belongs, from 0 to 1 across and down the play area. */
  locate(this: void, point: Point): Vector;
}

/** In CSS pixels: between two signs, and from a sign to the edge of the play area. */
const GAP = 6;

/** A sign's name, after its seat's badge if it has one. */
export const nameElement = ({ seat, name }: Sign): HTMLElement =>
  el('strong', { 'data-seat': seat }, seat !== undefined && seatBadge(seat), name);

function signElement(signs: readonly Sign[]): HTMLElement {
  const parts = signs.flatMap((sign) => {
    const { tag, text, footer, tone } = sign;
    return [
      nameElement(sign),
      tag && el('small', { 'data-tone': tone }, tag),
      el('span', {}, text),
      footer && el('em', { 'data-tone': tone }, footer.icon && picture(footer.icon), footer.text),
    ];
  });
  const tone = signs.length === 1 ? signs[0].tone : undefined;
  return el('p', { class: 'gate-sign', 'data-tone': tone, 'data-parts': signs.length }, ...parts);
}

/** Tells the style sheet whether a choice's words show. Call it when they come or go. */
export function markChoosing(hud: HTMLElement): void {
  const isChoosing = hud.querySelector('.gate-sign, .offers li') !== null;
  document.body.toggleAttribute('data-choosing', isChoosing);
}

/** Whether the points lie more across the screen than down it. */
function isRow(points: readonly Vector[], width: number, height: number): boolean {
  const spread = (values: number[]): number => Math.max(...values) - Math.min(...values);
  return width * spread(points.map(({ x }) => x)) >= height * spread(points.map(({ y }) => y));
}

function measure(hud: HTMLElement, signs: readonly HTMLElement[]): Layout {
  const { left, top, width, height } = hud.getBoundingClientRect();
  const boxes = signs.map((sign) => ({
    width: sign.offsetWidth,
    height: sign.offsetHeight,
    margin: parseFloat(getComputedStyle(sign).marginTop),
  }));
  const buttons = [...document.querySelectorAll('.thumb-buttons span')]
    .map((button) => button.getBoundingClientRect())
    .filter((box) => box.width > 0)
    .map((box) => ({ left: box.left - left, right: box.right - left, top: box.top - top }));
  const [across, down] = [width, height].map((size) => ({ start: GAP, size: size - 2 * GAP }));
  return { width, height, boxes, across, down, buttons };
}

/**
 * Mounts a sign for each choice, and returns a function that refreshes them. The CSS places a sign
 * at its entity, and `--shift-x` and `--shift-y` then keep it off the others and on the screen.
 */
export function mountSigns(
  context: ViewContext,
  { entities, signOf, locate }: Choices,
): () => void {
  const { hud, world, viewport } = context;
  const group = hud.appendChild(el('div', { class: 'signs' }));
  const trays = [...document.querySelectorAll('.thumb-buttons')];
  let elements: HTMLElement[] = [];
  let layout: Layout | undefined;
  let shown = '';
  const currentSigns = keepWords(world, () => entities().map((one) => [signOf(one)].flat()));

  return () => {
    const choices = entities();
    if (choices.length === 0 && elements.length === 0) return;
    const { x, y, z } = world.store(Position);
    const spots = choices.map((one) => locate({ x: x[one], y: y[one], z: z[one] }));
    const { signs, words } = currentSigns(choices.join());
    const inRow = isRow(spots, viewport.uprightSize.width, viewport.uprightSize.height);
    const buttonCounts = trays.map((tray) => tray.childElementCount);
    const showing = [words, inRow, viewport.zoom, viewport.isTurned, buttonCounts].join();
    // Measuring makes the browser lay out the page, so it is done only when something has changed.
    if (showing !== shown || !layout) {
      shown = showing;
      elements = signs.map(signElement);
      mark(group, 'along', inRow ? 'row' : 'column');
      mark(group, 'count', signs.length);
      group.style.setProperty('--count', String(signs.length));
      setChildren(group, elements);
      markChoosing(hud);
      layout = measure(hud, elements);
    }

    const measured = layout;
    const { boxes, width, height, across, down } = measured;
    const lefts = boxes.map((box, i) => ({
      start: spots[i].x * width - box.width / 2,
      size: box.width,
    }));
    const tops = boxes.map((box, i) => ({
      start: spots[i].y * height + box.margin,
      size: box.height,
    }));
    const toLeft = inRow
      ? spreadOut(lefts, across, GAP)
      : lefts.flatMap((one, i) => keepWithin([one], roomBeside(measured, tops[i], one.size)));
    const rooms = toLeft.map((start, i) => roomAbove(measured, { start, size: boxes[i].width }));
    const lowest = tops.findIndex(({ start }) => tops.every((other) => other.start <= start));
    const toTop = inRow
      ? tops.flatMap((one, i) => keepWithin([one], rooms[i]))
      : spreadOut(tops, rooms[lowest] ?? down, GAP);
    elements.forEach((element, i) => {
      setStyle(element, '--x', 100 * spots[i].x, '%');
      setStyle(element, 'top', 100 * spots[i].y, '%');
      setStyle(element, '--shift-x', toLeft[i] - lefts[i].start, 'px');
      setStyle(element, '--shift-y', toTop[i] - tops[i].start, 'px');
    });
  };
}
