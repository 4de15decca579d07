/** An index into the component arrays. Indices are reused, so across ticks keep a serial id. */
export type Entity = number;

// Each entity's bits: whether it matches the query, is in `list`, and is queued in `pending`.
export const MATCHES = 1;
export const LISTED = 2;
export const PENDING = 4;
/** A queue that grew past this, as when a large world is first filled, is freed. */
const MAX_PENDING_KEPT = 1024;

/**
 * A list of entities, oldest first. Changes are queued as they come and applied by `catchUp`, so the
 * list holds still in between. Only the part from the oldest change onward is touched.
 */
export class OrderedList {
  readonly list: Entity[] = [];
  private readonly flags: Uint8Array;
  private readonly pending: Entity[] = [];
  private pendingCount = 0;

  /** `serials` orders the entities by age. An entity's serial must not change while it is listed. */
  constructor(private readonly serials: Int32Array) {
    this.flags = new Uint8Array(serials.length);
  }

  set(entity: Entity, matches: boolean): void {
    const state = this.flags[entity];
    if (matches === ((state & MATCHES) !== 0)) return;
    this.flags[entity] = (state ^ MATCHES) | PENDING;
    if (!(state & PENDING)) this.pending[this.pendingCount++] = entity | 0;
  }

  catchUp(): void {
    if (this.pendingCount === 0) return;
    const { flags, pending, serials, list } = this;
    let oldestLeaver = Infinity;
    let leavers = 0;
    let joiners = 0;
    for (let i = 0; i < this.pendingCount; i++) {
      const entity = pending[i];
      const state = flags[entity] & ~PENDING;
      flags[entity] = state & MATCHES ? MATCHES | LISTED : 0;
      if (state === MATCHES) pending[joiners++] = entity;
      if (state !== LISTED) continue;
      leavers++;
      oldestLeaver = Math.min(oldestLeaver, serials[entity]);
    }
    this.pendingCount = 0;
    if (leavers > 0) removeFrom(list, findSerial(list, serials, oldestLeaver), leavers, flags);
    if (joiners > 0) this.merge(joiners);
    if (pending.length > MAX_PENDING_KEPT) pending.length = 0;
  }

  /** Rebuilds the list from the matching entities in `oldestFirst`, as after a restore. */
  rebuild(oldestFirst: readonly Entity[]): void {
    const { flags, list } = this;
    for (let i = 0; i < this.pendingCount; i++) flags[this.pending[i]] &= MATCHES;
    this.pendingCount = 0;
    let count = 0;
    for (const entity of oldestFirst) {
      if (!(flags[entity] & MATCHES)) continue;
      flags[entity] = MATCHES | LISTED;
      list[count++] = entity;
    }
    if (count < list.length) list.length = count;
  }

  /** Merges the first `count` entities of `pending` into the list, working back from its end. */
  private merge(count: number): void {
    const { serials, list } = this;
    let joiners = this.pending;
    for (let i = 1; i < count; i++) {
      if (serials[joiners[i - 1]] < serials[joiners[i]]) continue;
      joiners = joiners.slice(0, count).sort((a, b) => serials[a] - serials[b]);
      break;
    }
    let listed = list.length - 1;
    for (let i = 0; i < count; i++) list.push(joiners[i]);
    for (let next = count - 1, to = list.length - 1; next >= 0; to--) {
      const isListedYounger = listed >= 0 && serials[list[listed]] > serials[joiners[next]];
      list[to] = isListedYounger ? list[listed--] : joiners[next--];
    }
  }
}

/** Binary search: the index of the first entity in the list whose serial is `serial` or more. */
export function findSerial(list: readonly Entity[], serials: Int32Array, serial: number): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (serials[list[middle]] < serial) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Removes the `count` entities for which `stays` is 0. All are at index `from` or later. */
export function removeFrom(list: Entity[], from: number, count: number, stays: Uint8Array): void {
  let kept = from;
  // The loop stops at the last entity to remove. One `splice` then moves the rest, which is faster.
  for (let i = from; i < kept + count; i++) if (stays[list[i]] !== 0) list[kept++] = list[i];
  list.splice(kept, count);
}
