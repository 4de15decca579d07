import { Position, Previous, type Entity, type World } from '#engine';
import type { ShapeStore } from '#components/shapes';
import { copiedInto, withRoom, type PairList } from './pairs.ts';
import { TOLERANCE } from './sweep.ts';

/** Whether two spans, each stored as its least and its most, have nothing in common. */
const areApart = (sides: Float64Array, a: number, b: number): boolean =>
  (+(sides[b] > sides[a + 1]) | +(sides[b + 1] < sides[a])) === 1;

/** One tick's list of every shape on every body, each with the box that encloses its move. */
export class ShapeList {
  count = 0;
  /** The number of "seekers": shapes whose `hits` is not 0, and which so look for other shapes. */
  seekerCount = 0;
  readonly owners: Entity[] = [];
  /** Each shape's component, as the `type` number that `add` was given. */
  types = new Int32Array(0);
  private groups = new Int32Array(0);
  private hits = new Int32Array(0);
  private seekers = new Int32Array(0);
  /** The shapes that the latest seekers may touch. */
  private targets = new Int32Array(0);
  /** Six numbers for each shape: the least and the most of x, y and z. In a flat world z stays 0. */
  private boxes = new Float64Array(0);

  clear(): void {
    this.count = this.seekerCount = 0;
  }

  add(world: World, holders: readonly Entity[], type: number, shape: ShapeStore): void {
    const first = this.count;
    this.count += holders.length;
    if (this.count > this.types.length) this.grow(withRoom(this.count));
    const { owners, types, groups, hits, seekers } = this;
    const { group, hits: ownerHits, radius } = shape;
    for (let i = 0; i < holders.length; i++) {
      const owner = holders[i];
      owners[first + i] = owner;
      types[first + i] = type;
      groups[first + i] = group[owner];
      hits[first + i] = ownerHits[owner];
      if (ownerHits[owner] !== 0) seekers[this.seekerCount++] = first + i;
    }
    const to = world.store(Position);
    const from = world.store(Previous);
    this.bound(holders, 6 * first, from.x, to.x, shape.offsetX, shape.halfWidth, radius);
    this.bound(holders, 6 * first + 2, from.y, to.y, shape.offsetY, shape.halfHeight, radius);
    if (world.dimensions === 2) return;
    this.bound(holders, 6 * first + 4, from.z, to.z, shape.offsetZ, shape.halfDepth, radius);
  }

  /** Lists each pair whose groups let them touch and whose boxes overlap, once. */
  pair(wrapsInX: boolean, candidates: PairList): void {
    const { groups, hits, seekers, targets, boxes, seekerCount } = this;
    candidates.count = 0;
    for (let first = 0, end = 0; first < seekerCount; first = end) {
      // Seekers of one kind, such as a trail of flames, come in a row and share one search.
      while (end < seekerCount && hits[seekers[end]] === hits[seekers[first]]) end++;
      const targetCount = this.findTargets(first, end, wrapsInX);
      for (let i = first; i < end; i++) {
        const a = seekers[i];
        for (let j = 0; j < targetCount; j++) {
          const b = targets[j];
          if (areApart(boxes, 6 * a + 2, 6 * b + 2) || areApart(boxes, 6 * a + 4, 6 * b + 4))
            continue;
          if (!wrapsInX && areApart(boxes, 6 * a, 6 * b)) continue;
          // If each hits the other, the earlier shape lists the pair.
          if (b > a || !(hits[b] & groups[a])) candidates.add(a, b);
        }
      }
    }
  }

  /** Fills `targets` with what these seekers look for, in the box round them all. Returns how many. */
  private findTargets(first: number, end: number, wrapsInX: boolean): number {
    const { groups, seekers, targets, boxes, count } = this;
    const sought = this.hits[seekers[first]];
    let left = wrapsInX ? -Infinity : Infinity;
    let right = -left;
    let top = Infinity;
    let bottom = -Infinity;
    for (let i = first; i < end; i++) {
      const at = 6 * seekers[i];
      left = Math.min(left, boxes[at]);
      right = Math.max(right, boxes[at + 1]);
      top = Math.min(top, boxes[at + 2]);
      bottom = Math.max(bottom, boxes[at + 3]);
    }
    let found = 0;
    for (let b = 0; b < count; b++) {
      if ((sought & groups[b]) === 0) continue;
      // No branch, as the processor can't guess on which side a shape lies.
      const isOut =
        +(boxes[6 * b] > right) |
        +(boxes[6 * b + 1] < left) |
        +(boxes[6 * b + 2] > bottom) |
        +(boxes[6 * b + 3] < top);
      targets[found] = b;
      found += 1 - isOut;
    }
    return found;
  }

  /** Writes the boxes' sides along one axis. */
  private bound(
    holders: readonly Entity[],
    at: number,
    from: Float64Array,
    to: Float64Array,
    offset: Float64Array,
    half: Float64Array,
    radius: Float64Array,
  ): void {
    const { boxes } = this;
    for (let i = 0; i < holders.length; i++) {
      const owner = holders[i];
      const halfMove = (to[owner] - from[owner]) * 0.5;
      const middle = from[owner] + halfMove + offset[owner];
      const reach = Math.abs(halfMove) + half[owner] + radius[owner] + TOLERANCE;
      boxes[at + 6 * i] = middle - reach;
      boxes[at + 6 * i + 1] = middle + reach;
    }
  }

  private grow(room: number): void {
    this.types = copiedInto(new Int32Array(room), this.types);
    this.groups = copiedInto(new Int32Array(room), this.groups);
    this.hits = copiedInto(new Int32Array(room), this.hits);
    this.seekers = copiedInto(new Int32Array(room), this.seekers);
    this.targets = new Int32Array(room);
    this.boxes = copiedInto(new Float64Array(6 * room), this.boxes);
  }
}
