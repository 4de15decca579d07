import { Collider } from '#components/index';
import { defineOutput, type Component, type Entity } from '#engine';
import { PairList, withRoom } from './pairs.ts';

const NO_CONTACTS: readonly Entity[] = [];

/**
 * The contacts of this tick, for the systems after collision. Asking about an entity costs only as
 * much as its own contacts. Entities that were destroyed earlier in the tick are still listed.
 */
export class ContactList {
  /** One pair for each two shapes that touched, in no particular order. */
  readonly touches = new PairList();
  /** The component indices of each touch's shapes. It stays empty in a world of `Collider`s. */
  private readonly shapes = new PairList();

  // The fields below are filled on the tick's first lookup. A "side" is one half of a contact: an
  // index into `touches.pairs`. The other half is at `side ^ 1`.
  private isSorted = false;
  /** All sides, grouped by entity. Within a group, the oldest other entity comes first. */
  private sides = new Int32Array(0);
  private unsorted = new Int32Array(0);
  /** By entity: where its sides begin, how many there are, and how many are in place so far. */
  private first = new Int32Array(0);
  private counts = new Int32Array(0);
  private placed = new Int32Array(0);
  private readonly lists: Entity[][] = [];

  /** `bodies` is the world's own list of its entities, oldest first. */
  constructor(
    private readonly idLimit: number,
    private readonly bodies: readonly Entity[],
  ) {}

  /** What touched the entity, oldest first and once each. The list is reused on the next tick. */
  of(entity: Entity): readonly Entity[] {
    const count = this.countOf(entity);
    if (count === 0) return NO_CONTACTS;
    const list = (this.lists[entity] ??= []);
    let length = 0;
    for (let i = 0; i < count; i++) {
      const other = this.touches.pairs[this.sides[this.first[entity] + i] ^ 1];
      if (length === 0 || list[length - 1] !== other) list[length++] = other;
    }
    if (length < list.length) list.length = length;
    return list;
  }

  /** Whether `a` and `b` touched. If shapes are given, only a contact of those shapes counts. */
  between(a: Entity, b: Entity, shapeOfA?: Component, shapeOfB?: Component): boolean {
    const count = this.countOf(a);
    if (this.countOf(b) < count) return this.between(b, a, shapeOfB, shapeOfA);
    for (let i = 0; i < count; i++) {
      const side = this.sides[this.first[a] + i];
      if (this.touches.pairs[side ^ 1] !== b) continue;
      if (this.isShape(side, shapeOfA) && this.isShape(side ^ 1, shapeOfB)) return true;
    }
    return false;
  }

  add(a: Entity, shapeOfA: Component, b: Entity, shapeOfB: Component): void {
    this.touches.add(a, b);
    this.shapes.add(shapeOfA.index, shapeOfB.index);
  }

  clear(): void {
    const { pairs, count } = this.touches;
    if (this.isSorted) for (let side = 0; side < 2 * count; side++) this.counts[pairs[side]] = 0;
    this.touches.count = this.shapes.count = 0;
    this.isSorted = false;
  }

  private isShape(side: number, shape: Component | undefined): boolean {
    const { count, pairs } = this.shapes;
    return !shape || shape.index === (count > 0 ? pairs[side] : Collider.index);
  }

  private countOf(entity: Entity): number {
    if (this.touches.count === 0) return 0;
    if (!this.isSorted) this.sort();
    return this.counts[entity];
  }

  /** A counting sort in two passes: one groups sides by entity, and one orders each group. */
  private sort(): void {
    const { pairs } = this.touches;
    const sideCount = 2 * this.touches.count;
    this.makeRoom(sideCount);
    const { sides, unsorted, first, counts, placed, bodies } = this;
    for (let side = 0; side < sideCount; side++) counts[pairs[side]]++;
    for (let i = 0, end = 0; i < bodies.length; i++) {
      first[bodies[i]] = placed[bodies[i]] = end;
      end += counts[bodies[i]];
    }
    for (let side = 0; side < sideCount; side++) unsorted[placed[pairs[side]]++] = side;
    for (let i = 0; i < bodies.length; i++) placed[bodies[i]] = first[bodies[i]];
    for (let i = 0; i < sideCount; i++) sides[placed[pairs[unsorted[i] ^ 1]]++] = unsorted[i] ^ 1;
    this.isSorted = true;
  }

  private makeRoom(sideCount: number): void {
    if (this.counts.length === 0) {
      this.first = new Int32Array(this.idLimit);
      this.counts = new Int32Array(this.idLimit);
      this.placed = new Int32Array(this.idLimit);
    }
    if (this.sides.length >= sideCount) return;
    this.sides = new Int32Array(withRoom(sideCount));
    this.unsorted = new Int32Array(withRoom(sideCount));
  }
}

/** What touched in this tick. Read it with `world.resource(Contacts)`, after `collision()`. */
export const Contacts = defineOutput(
  ({ stores, entities }) => new ContactList(stores.length, entities.all),
  (contacts) => contacts.clear(),
);
