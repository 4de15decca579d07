import {
  addComponent,
  addEntity,
  createWorld,
  hasComponent,
  observe,
  onAdd,
  onRemove,
  query as bitecsQuery,
  removeComponent,
  removeEntity,
} from 'bitecs';
import { freeIdsOf, idLimitOf, setFreeIds } from './bitecs-internals.ts';
import type { Component } from './component.ts';
import { Identity } from './core-components.ts';
import { ArcadeError } from './errors.ts';
import { UnorderedList } from './unordered-list.ts';
import type { Query } from './query.ts';
import { removeFrom, findSerial, OrderedList, type Entity } from './ordered-list.ts';
import type { Stores } from './stores.ts';

/** Stands for no entity, as in a `ref()` field whose entity is gone. */
export const NO_ENTITY: Entity = 0;

/** Room for bookkeeping entities, on top of a world's capacity. */
export const BOOKKEEPING_CAPACITY = 64;
/** Bookkeeping serial ids count up from here, so those entities come first in any query. */
const BOOKKEEPING_SERIALS_FROM = -0x4000_0000;

export const isBookkeeping = (serial: number): boolean => serial < 0;

type QueryList = OrderedList | UnorderedList;

/** The entities and the components that each has, at one moment. */
export interface SavedEntities {
  readonly all: readonly Entity[];
  readonly bookkeeping: readonly Entity[];
  /** The ids that wait to be recycled, in the order that they will be reused. */
  readonly free: readonly Entity[];
  readonly lastSerial: number;
  readonly lastBookkeepingSerial: number;
  /** For each of the components in turn, a 1 or 0 for each id. */
  readonly membership: Uint8Array;
  readonly components: readonly Component[];
}

/**
 * Keeps a world's entities in bitECS. It adds two guarantees that determinism rests on: a
 * query lists entities oldest first, unless it asks for any order, and its list holds still while a
 * system loops over it.
 */
export class Entities {
  /** The game's entities, oldest first. Destroyed ones stay in the list until `flush`. */
  readonly all: Entity[] = [];
  /** The entities that only hold data, such as a timer, oldest first. `state()` leaves them out. */
  readonly bookkeeping: Entity[] = [];
  /** The underlying bitECS world. On a `World`, calls such as `addEntity` are refused. */
  readonly ecs = createWorld();
  private readonly byQuery: ({ results: QueryList; epoch: number } | undefined)[] = [];
  /** Separate lists for `matchNow`, which must not refresh a list that a system is looping over. */
  private readonly matchNowLists: (QueryList | undefined)[] = [];
  private readonly queryLists: QueryList[] = [];
  /** The queries that have a `Not`. */
  private readonly queriesWithNot: { query: Query; results: QueryList }[] = [];
  private readonly alive: Uint8Array;
  private readonly serials: Int32Array;
  private readonly destroyed: Entity[] = [];
  /** How many of `destroyed` are in `all`. The rest are bookkeeping entities. */
  private destroyedInAll = 0;
  private lastSerial = 0;
  private lastBookkeepingSerial = BOOKKEEPING_SERIALS_FROM;
  /** Changed by `refreshQueries`. A query's list is brought up to date once per epoch. */
  private epoch = 0;

  constructor(
    readonly capacity: number,
    private readonly stores: Stores,
  ) {
    this.alive = new Uint8Array(stores.length);
    this.serials = stores.of(Identity).serial;
  }

  /** How many entities are alive, not counting bookkeeping entities. */
  get count(): number {
    return this.all.length - this.destroyedInAll;
  }

  /** One more than the highest id that has been used. */
  get idLimit(): number {
    return idLimitOf(this.ecs);
  }

  /** Every entity that is alive, oldest first. */
  living(): Entity[] {
    return this.bookkeeping.concat(this.all).filter((entity) => this.isAlive(entity));
  }

  /** Continues the serial ids from another world's, so that a run never uses one twice. */
  continueSerialsFrom(earlier: Entities): void {
    this.lastSerial = earlier.lastSerial;
    this.lastBookkeepingSerial = earlier.lastBookkeepingSerial;
  }

  create(): Entity {
    if (this.all.length >= this.capacity) {
      throw new ArcadeError(`The world is full: its capacity is ${this.capacity} entities.`);
    }
    return this.addTo(this.all, ++this.lastSerial);
  }

  createBookkeeping(): Entity {
    if (this.bookkeeping.length >= BOOKKEEPING_CAPACITY) {
      throw new ArcadeError(`A world holds at most ${BOOKKEEPING_CAPACITY} bookkeeping entities.`);
    }
    return this.addTo(this.bookkeeping, ++this.lastBookkeepingSerial);
  }

  destroy(entity: Entity): void {
    if (!this.isAlive(entity)) return;
    this.alive[entity] = 0;
    // An id read from a float field would make V8 store the whole list as floats, which is slower.
    this.destroyed.push(entity | 0);
    if (this.serials[entity] > 0) this.destroyedInAll++;
    for (const results of this.queryLists) results.set(entity, false);
    this.stores.clearRefsTo(entity, this.idLimit);
  }

  isAlive(entity: Entity): boolean {
    return this.alive[entity] === 1;
  }

  /** The living entity with this serial id, or `NO_ENTITY`. */
  find(serial: number): Entity {
    const list = serial > 0 ? this.all : this.bookkeeping;
    const entity = list[findSerial(list, this.serials, serial)] ?? NO_ENTITY;
    return this.serials[entity] === serial && this.isAlive(entity) ? entity : NO_ENTITY;
  }

  add(entity: Entity, component: Component): void {
    addComponent(this.ecs, entity | 0, component);
  }

  remove(entity: Entity, component: Component): void {
    if (!this.has(entity, component)) return;
    removeComponent(this.ecs, entity | 0, component);
    // The engine skips bitECS's slow `commitRemovals`, so bitECS doesn't report an entity that
    // comes back into a `Not` query. Those lists are updated here instead.
    for (const { query, results } of this.queriesWithNot) {
      if (!query.none.includes(component)) continue;
      results.set(entity, this.matches(entity, query));
    }
  }

  has(entity: Entity, component: Component): boolean {
    return hasComponent(this.ecs, entity, component);
  }

  query(query: Query): readonly Entity[] {
    const watched = (this.byQuery[query.index] ??= { results: this.watch(query), epoch: -1 });
    if (watched.epoch !== this.epoch) watched.results.catchUp();
    watched.epoch = this.epoch;
    return watched.results.list;
  }

  /** A new list of the entities that match at this very moment, oldest first. */
  matchNow(query: Query): Entity[] {
    const results = (this.matchNowLists[query.index] ??= this.watch(query));
    results.catchUp();
    return results.list.slice();
  }

  matches(entity: Entity, { all, none, some }: Query): boolean {
    if (!this.isAlive(entity)) return false;
    for (const component of all) if (!this.has(entity, component)) return false;
    for (const component of none) if (this.has(entity, component)) return false;
    for (const component of some) if (this.has(entity, component)) return true;
    return some.length === 0;
  }

  /** Lets queries catch up with changes. Don't call this during a loop over a query's list. */
  refreshQueries(): void {
    // The mask keeps the count a small integer, which V8 stores without allocating.
    this.epoch = (this.epoch + 1) & 0x3fff_ffff;
  }

  /** Frees the destroyed entities. Until then their data stays readable and their ids unused. */
  flush(): void {
    const { destroyed, serials } = this;
    this.refreshQueries();
    if (destroyed.length === 0) return;
    // Destroyed entities must leave every query's list before their ids are reused.
    for (const results of this.queryLists) results.catchUp();
    // A ref may have been set to an entity that was already destroyed.
    this.stores.clearDeadRefs(this.alive, this.idLimit);
    let oldest = Infinity;
    for (const entity of destroyed) {
      oldest = Math.min(oldest, serials[entity]);
      removeEntity(this.ecs, entity);
    }
    this.dropDead(this.all, oldest, this.destroyedInAll);
    this.dropDead(this.bookkeeping, oldest, destroyed.length - this.destroyedInAll);
    destroyed.length = this.destroyedInAll = 0;
  }

  save(components: readonly Component[]): SavedEntities {
    const { idLimit, lastSerial, lastBookkeepingSerial } = this;
    const living = this.living();
    const membership = new Uint8Array(components.length * idLimit);
    components.forEach((component, row) => {
      for (const entity of living)
        membership[row * idLimit + entity] = +this.has(entity, component);
    });
    return {
      all: this.all.slice(),
      bookkeeping: this.bookkeeping.slice(),
      free: freeIdsOf(this.ecs),
      lastSerial,
      lastBookkeepingSerial,
      membership,
      components,
    };
  }

  /**
   * Restores saved entities. Only the differences are applied, as each change in bitECS is slow.
   * Load the stores first. `components` must include all that are in use now or were when saved.
   */
  load(saved: SavedEntities, components: readonly Component[]): void {
    const living = saved.bookkeeping.concat(saved.all);
    this.loadIds(living, saved.free);
    const { idLimit } = this;
    for (const component of components) {
      const row = saved.components.indexOf(component);
      for (const entity of living) {
        const had = row >= 0 && saved.membership[row * idLimit + entity] === 1;
        if (had === this.has(entity, component)) continue;
        if (had) this.add(entity, component);
        else this.remove(entity, component);
      }
    }
    copyInto(this.all, saved.all);
    copyInto(this.bookkeeping, saved.bookkeeping);
    this.lastSerial = saved.lastSerial;
    this.lastBookkeepingSerial = saved.lastBookkeepingSerial;
    for (const results of this.queryLists) results.rebuild(living);
  }

  /** Gives each entity the same id as when it was saved, so that the saved arrays still line up. */
  private loadIds(living: readonly Entity[], free: readonly Entity[]): void {
    const { alive } = this;
    const missing = living.filter((entity) => !alive[entity]);
    const present = this.living();
    for (const entity of present) alive[entity] = 0;
    for (const entity of living) alive[entity] = 1;
    for (const entity of present) if (!alive[entity]) removeEntity(this.ecs, entity);
    setFreeIds(this.ecs, missing.concat(free));
    for (let i = 0; i < missing.length; i++) addEntity(this.ecs);
  }

  private addTo(list: Entity[], serial: number): Entity {
    const entity = addEntity(this.ecs);
    this.alive[entity] = 1;
    this.serials[entity] = serial;
    list.push(entity);
    return entity;
  }

  /** Keeps a list for the query from bitECS's add and remove events, as bitECS's own order varies. */
  private watch(query: Query): QueryList {
    const { terms, anyOrder } = query;
    const results = anyOrder
      ? new UnorderedList(this.serials.length)
      : new OrderedList(this.serials);
    const join = (entity: Entity): void => results.set(entity, this.isAlive(entity));
    for (const entity of bitecsQuery(this.ecs, terms)) join(entity);
    observe(this.ecs, onAdd(...terms), join);
    observe(this.ecs, onRemove(...terms), (entity) => results.set(entity, false));
    this.queryLists.push(results);
    if (query.none.length > 0) this.queriesWithNot.push({ query, results });
    return results;
  }

  private dropDead(list: Entity[], oldestSerial: number, count: number): void {
    if (count > 0)
      removeFrom(list, findSerial(list, this.serials, oldestSerial), count, this.alive);
  }
}

function copyInto(list: Entity[], source: readonly Entity[]): void {
  for (let i = 0; i < source.length; i++) list[i] = source[i];
  if (source.length < list.length) list.length = source.length;
}
