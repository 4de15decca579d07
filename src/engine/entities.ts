import {
  addComponent,
  addEntity,
  commitRemovals,
  createWorld,
  hasComponent,
  query,
  removeComponent,
  removeEntity,
} from 'bitecs';
import type { Component } from './component.ts';
import { ArcadeError } from './errors.ts';

/** An index into the component arrays. It is recycled, so keep a serial id across ticks. */
export type Entity = number;

interface Query {
  /** bitECS's own live result, in an order that any other query can change. */
  readonly matches: ArrayLike<Entity>;
  readonly oldestFirst: Entity[];
  version: number;
  epoch: number;
}

/**
 * The one place that talks to bitECS. It adds two guarantees that determinism rests on: a query
 * lists entities oldest first, and its list holds still while a system loops over it.
 */
export class Entities {
  /** Oldest first, with the destroyed ones still in it until `flush`. */
  readonly all: Entity[] = [];
  private readonly ecs = createWorld();
  private readonly queries = new WeakMap<readonly Component[], Query>();
  private readonly alive: Uint8Array;
  private readonly matched: Uint8Array;
  private destroyedCount = 0;
  /** Counts changes to who exists and what they have. */
  private version = 0;
  private epoch = 0;

  constructor(readonly capacity: number) {
    // bitECS counts entities from 1.
    this.alive = new Uint8Array(capacity + 1);
    this.matched = new Uint8Array(capacity + 1);
  }

  /** How many are alive. */
  get count(): number {
    return this.all.length - this.destroyedCount;
  }

  create(): Entity {
    if (this.all.length >= this.capacity) {
      throw new ArcadeError(`The world is full: its capacity is ${this.capacity} entities.`);
    }
    const entity = addEntity(this.ecs);
    this.alive[entity] = 1;
    this.all.push(entity);
    this.version++;
    return entity;
  }

  destroy(entity: Entity): void {
    if (!this.isAlive(entity)) return;
    this.alive[entity] = 0;
    this.destroyedCount++;
    this.version++;
  }

  isAlive(entity: Entity): boolean {
    return this.alive[entity] === 1;
  }

  add(entity: Entity, component: Component): void {
    addComponent(this.ecs, entity, component);
    this.version++;
  }

  remove(entity: Entity, component: Component): void {
    removeComponent(this.ecs, entity, component);
    this.version++;
  }

  has(entity: Entity, component: Component): boolean {
    return hasComponent(this.ecs, entity, component);
  }

  /** The result is cached by the array's identity: a bitECS `query()` allocates on each call. */
  query(components: readonly Component[]): readonly Entity[] {
    let cached = this.queries.get(components);
    if (!cached) {
      const matches = components.length > 0 ? query(this.ecs, [...components]) : this.all;
      cached = { matches, oldestFirst: [], version: -1, epoch: -1 };
      this.queries.set(components, cached);
    }
    if (cached.epoch !== this.epoch && cached.version !== this.version) this.refresh(cached);
    cached.epoch = this.epoch;
    return cached.oldestFirst;
  }

  /** Lets queries catch up with changes. Call it only when no loop over one is in progress. */
  settle(): void {
    this.epoch = (this.epoch + 1) & 0x3fff_ffff;
  }

  /** Frees the destroyed entities. Until then their data stays readable and their ids unused. */
  flush(): void {
    this.settle();
    if (this.destroyedCount === 0) return;
    let kept = 0;
    for (const entity of this.all) {
      if (this.isAlive(entity)) this.all[kept++] = entity;
      else removeEntity(this.ecs, entity);
    }
    this.all.length = kept;
    this.destroyedCount = 0;
    commitRemovals(this.ecs);
  }

  private refresh(cached: Query): void {
    const { all, alive, matched } = this;
    const { matches, oldestFirst } = cached;
    commitRemovals(this.ecs);
    for (let i = 0; i < matches.length; i++) matched[matches[i]] = 1;
    let count = 0;
    for (let i = 0; i < all.length; i++) {
      const entity = all[i];
      if (matched[entity] & alive[entity]) oldestFirst[count++] = entity;
      matched[entity] = 0;
    }
    oldestFirst.length = count;
    cached.version = this.version;
  }
}
