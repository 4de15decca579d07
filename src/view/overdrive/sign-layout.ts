import { clamp } from '#engine';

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
