import { Position, Previous, type Entity, type World } from '#engine';
import type { ShapeStore } from '#components/shapes';
import { copiedInto, withRoom, type PairList } from './pairs.ts';
import { TOLERANCE } from './sweep.ts';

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
    const { groups, hits, seekers, boxes, count } = this;
    candidates.count = 0;
    for (let i = 0; i < this.seekerCount; i++) {
      const a = seekers[i];
      const sought = hits[a];
      const left = wrapsInX ? -Infinity : boxes[6 * a];
      const right = wrapsInX ? Infinity : boxes[6 * a + 1];
      const top = boxes[6 * a + 2];
      const bottom = boxes[6 * a + 3];
      for (let b = 0; b < count; b++) {
        if ((sought & groups[b]) === 0) continue;
        // One branch for all four sides, as the processor can't guess on which side a shape lies.
        const isApart =
          +(boxes[6 * b] > right) |
          +(boxes[6 * b + 1] < left) |
          +(boxes[6 * b + 2] > bottom) |
          +(boxes[6 * b + 3] < top);
        if (isApart) continue;
        if (boxes[6 * b + 4] > boxes[6 * a + 5] || boxes[6 * b + 5] < boxes[6 * a + 4]) continue;
        // If each hits the other, the earlier shape lists the pair.
        if (b > a || !(hits[b] & groups[a])) candidates.add(a, b);
      }
    }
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
    this.boxes = copiedInto(new Float64Array(6 * room), this.boxes);
  }
}
