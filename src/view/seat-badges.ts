import type { World } from '#engine';
import { el, mark } from './ui/dom.ts';
import type { Vector } from './viewport.ts';

/** A seat's shape, in its colour. */
export const seatBadge = (seat: number): HTMLElement =>
  el('i', { class: 'badge', 'data-seat': seat, role: 'img', 'aria-label': `Player ${seat + 1}` });

/** Which side of the middle a seat's things go: -1 or 1 for two players, and 0 for one. */
export const sideOfSeat = ({ playerCount }: World, seat: number): number =>
  2 * seat + 1 - playerCount;

/** Within this share of the play area's edge, a mark goes on the player's other side. */
const EDGE = { x: 0.07, y: 0.12 };

/** In a run for two, mounts a mark for each player, which holds their badge. For one, there are none. */
export function mountSeatMarks(hud: HTMLElement, { players, playerCount }: World): HTMLElement[] {
  return (playerCount > 1 ? players : []).map((_, seat) =>
    hud.appendChild(el('div', { class: 'seat-mark', 'data-seat': seat }, seatBadge(seat))),
  );
}

/** Puts a mark at its player, who is from 0 to 1 across and down the play area. */
export function moveSeatMark(element: HTMLElement, { x, y }: Vector, topEdge = EDGE.y): void {
  // A mark stays in view while its player is above it.
  element.style.translate = `${(100 * x).toFixed(2)}cqw ${(100 * Math.max(0, y)).toFixed(2)}cqh`;
  mark(element, 'below', y < topEdge);
  mark(element, 'edge', x < EDGE.x ? 'left' : x > 1 - EDGE.x ? 'right' : '');
}
