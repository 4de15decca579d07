import { LISTED, MATCHES, PENDING, type Entity } from './ordered-list.ts';

/**
 * Like `OrderedList`, but sorted by id, which is the order of the component arrays. Once ids have
 * been reused, oldest-first order jumps about in memory, which is slow in a large world.
 */
export class UnorderedList {
  readonly list: Entity[] = [];
  private readonly flags: Uint8Array;
  private readonly pending: Entity[] = [];
  private limit = 0;

  constructor(idLimit: number) {
    this.flags = new Uint8Array(idLimit);
  }

  set(entity: Entity, matches: boolean): void {
    const state = this.flags[entity];
    if (matches === ((state & MATCHES) !== 0)) return;
    this.flags[entity] = (state ^ MATCHES) | PENDING;
    this.limit = Math.max(this.limit, entity + 1);
    if (!(state & PENDING)) this.pending.push(entity | 0);
  }

  /** Once as many have joined as have left, the list is still right up to the next change. */
  catchUp(): void {
    const { list, flags, pending } = this;
    if (pending.length === 0) return;
    let index = 0;
    let from = 0;
    let growth = 0;
    for (const entity of pending.sort((a, b) => a - b)) {
      if (growth === 0) index = findId(list, (from = entity));
      index = this.write(index, from, entity + 1);
      from = entity + 1;
      const state = flags[entity] & ~PENDING;
      growth += +(state === MATCHES) - +(state === LISTED);
      flags[entity] = state & MATCHES ? MATCHES | LISTED : 0;
    }
    if (growth !== 0) list.length = this.write(index, from, this.limit);
    pending.length = 0;
  }

  /** A restore changes entities' ages, which don't matter here. */
  rebuild(): void {
    this.catchUp();
  }

  /** Lists the matching ids of a range from `index` on, and returns the index after them. */
  private write(index: number, from: Entity, until: Entity): number {
    const { list, flags } = this;
    for (let entity = from; entity < until; entity++)
      if (flags[entity] & MATCHES) list[index++] = entity;
    return index;
  }
}

/** Binary search: the index of the first id in the list that is `entity` or more. */
function findId(list: readonly Entity[], entity: Entity): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (list[middle] < entity) low = middle + 1;
    else high = middle;
  }
  return low;
}
