import { clamp } from '#engine';
import type { Size } from '../viewport.ts';

/** A stretch of one axis. */
export interface Span {
  readonly start: number;
  readonly size: number;
}

/** Where each span starts, once it is moved within `room`. */
export const keepWithin = (spans: readonly Span[], room: Span): number[] =>
  spans.map(({ start, size }) => clamp(start, room.start, room.start + room.size - size));

/** Where each span starts, once they are moved apart and within `room`. They keep their order. */
export function spreadOut(spans: readonly Span[], room: Span, gap: number): number[] {
  const order = spans.toSorted((a, b) => a.start + a.size / 2 - (b.start + b.size / 2));
  const pushForward = (starts: readonly number[], from: number): number[] =>
    starts.map((wanted, i) => {
      const start = Math.max(wanted, from);
      from = start + order[i].size + gap;
      return start;
    });
  const pushBack = (starts: readonly number[], until: number): number[] => {
    const pushed = [...starts];
    for (let i = starts.length - 1; i >= 0; i--) {
      pushed[i] = Math.min(starts[i], until - order[i].size);
      until = pushed[i] - gap;
    }
    return pushed;
  };
  // Halfway between a push each way, so that neighbours give way equally.
  const wanted = order.map(({ start }) => start);
  const back = pushBack(wanted, Infinity);
  const apart = pushForward(wanted, -Infinity).map((start, i) => (start + back[i]) / 2);
  const starts = pushBack(pushForward(apart, room.start), room.start + room.size);
  return spans.map((span) => starts[order.indexOf(span)]);
}

/** In CSS pixels: the play area's size, each sign's, and the room that signs may take. */
export interface Layout extends Size {
  readonly boxes: readonly (Size & { readonly margin: number })[];
  readonly across: Span;
  readonly down: Span;
  /** Each touch button's place. */
  readonly buttons: readonly Readonly<Record<'left' | 'right' | 'top', number>>[];
}

/** The room down the screen for a sign that spans this stretch across it: it ends at a touch button. */
export function roomAbove({ down, buttons }: Layout, { start, size }: Span): Span {
  const tops = buttons
    .filter(({ left, right }) => start < right && start + size > left)
    .map(({ top }) => top - down.start);
  return { start: down.start, size: Math.min(down.size, ...tops) };
}

/** The room across the screen for a sign: beside any touch button that it is level with, if it fits there. */
export function roomBeside({ across, buttons, width }: Layout, top: Span, size: number): Span {
  const level = buttons.filter((button) => top.start + top.size > button.top);
  const start = Math.max(
    across.start,
    ...level.filter(({ right }) => right < width / 2).map(({ right }) => right + 1),
  );
  const end = Math.min(
    across.start + across.size,
    ...level.filter(({ left }) => left > width / 2).map(({ left }) => left - 1),
  );
  return end - start >= size ? { start, size: end - start } : across;
}
