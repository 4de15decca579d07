// The only file that touches bitECS's private fields. They are those of version 0.4.0, and
// tests/engine/bitecs-internals.test.ts fails if an upgrade changes them.
import { $internal, And, Not, Or, registerComponent } from 'bitecs';
import type { ComponentData, InternalWorld, OpReturnType, WorldContext } from 'bitecs';
import { componentAt, isComponent, type Component } from './component.ts';
import { Position } from './core-components.ts';
import { ArcadeError } from './errors.ts';

/** A component that an entity must have, or a `Not`, an `Or` or an `And` of several. */
export type Term = Component | OpReturnType;

const contextOf = (ecs: object): WorldContext => (ecs as InternalWorld)[$internal];

/** The parts of a term such as `Not(A, B)`. A plain component has no operator. */
export function partsOf(term: Term): { operator?: string; components: readonly Component[] } {
  const operator = Reflect.get(term, Symbol.for('bitecs-opType'));
  return { operator, components: Reflect.get(term, Symbol.for('bitecs-opTerms')) ?? [term] };
}

/** One more than the highest entity id that has been used. */
export const idLimitOf = (ecs: object): number => contextOf(ecs).entityIndex.maxId + 1;

/** The ids that wait to be recycled, in the order that `addEntity` will hand them out. */
export function freeIdsOf(ecs: object): number[] {
  const { dense, aliveCount } = contextOf(ecs).entityIndex;
  return dense.slice(aliveCount);
}

export function setFreeIds(ecs: object, free: readonly number[]): void {
  const ids = contextOf(ecs).entityIndex;
  ids.dense = ids.dense.slice(0, ids.aliveCount).concat(free);
  ids.dense.forEach((id, place) => (ids.sparse[id] = place));
  ids.maxId = ids.dense.length;
}

/** The engine's functions that bitECS's own calls on a world are redirected to. */
export interface Handlers {
  attach(entity: number, component: Component, values?: Record<string, number>): void;
  detach(entity: number, component: Component): void;
  read(entity: number, component: Component): Record<string, number>;
  componentsOf(entity: number): Component[];
  allEntities(): readonly number[];
  query(terms: Term[]): readonly number[];
  observe(terms: Term[], on: 'add' | 'remove', callback: (entity: number) => void): () => void;
}

const refuse = (sentence: string) => (): never => {
  throw new ArcadeError(sentence);
};
const refuseAdding = refuse('Use world.spawn(kind) in place of addEntity or a prefab.');
const refuseRemoving = refuse('Use world.destroy(entity) in place of removeEntity.');
const refuseResetting = refuse('Use run.restore(snapshot) or a new run in place of resetWorld.');
const refuseRelations = refuse('Use a ref() field in place of a relation or a hierarchy.');
const refuseForeignComponent = refuse(
  'Use defineComponent to make a component, so that snapshots hold it.',
);
const refuseBuffers = refuse(
  'Use a plain query(world, terms) in place of asBuffer or registerQuery.',
);
const refuseFieldHooks = refuse('Use world.store(component) in place of onSet or onGet.');
const refuseNesting = refuse('Use two queries in place of one operator inside another.');

function requireComponent(value: object): true {
  if (isComponent(value)) return true;
  const isRelation = typeof value === 'function' || Symbol.for('bitecs-relation') in value;
  return isRelation ? refuseRelations() : refuseForeignComponent();
}

/** bitECS looks a query up by a key such as `3-not(5,8)`, in which each number is a component's id. */
function termsOf(key: string): Term[] {
  const terms = (key.match(/[^-]+/g) ?? []).map((text) => {
    if (/\(.*\(/.test(text)) refuseNesting();
    const components = (text.match(/\d+/g) ?? []).map((id) => componentAt(Number(id)));
    const operator = { and: And, not: Not, or: Or }[text.split('(')[0]];
    return operator ? operator(...components) : components[0];
  });
  // A query can't be all `Not`, so Position is added. Only bookkeeping entities lack it.
  return terms.every((term) => partsOf(term).operator === 'Not') ? [Position, ...terms] : terms;
}

/**
 * Makes the object that bitECS's calls find at `world[$internal]`. It shares its ids and component
 * bits with `ecs`, where the engine keeps its entities. Writes and queries are redirected to
 * `handlers` or refused, as the order of bitECS's own lists depends on which queries ran before.
 */
export function createContext(ecs: object, handlers: Handlers): WorldContext {
  const { entityIndex: ids, entityMasks, componentMap } = contextOf(ecs);
  const records = new Map<Component, ComponentData>();

  function recordOf(component: Component): ComponentData | undefined {
    if (!isComponent(component) || records.has(component)) return records.get(component);
    const write = (entity: number, values: object): void =>
      handlers.attach(entity, component, { ...handlers.read(entity, component), ...values });
    records.set(component, {
      ...(componentMap.get(component) ?? registerComponent(ecs, component)),
      id: component.index,
      queries: new Set(),
      setObservable: { subscribe: refuseFieldHooks, notify: write },
      getObservable: {
        subscribe: refuseFieldHooks,
        notify: (one) => handlers.read(one, component),
      },
    });
    return records.get(component);
  }

  /**
   * Stands in for bitECS's set of an entity's components. bitECS flips a component's bit before
   * changing the set, so this flips the bit back and has `handlers` make the change.
   */
  function componentSetOf(entity: number): object {
    const redirect = (change: 'attach' | 'detach') => (component: Component) => {
      const { generationId, bitflag } = recordOf(component) as ComponentData;
      entityMasks[generationId][entity] ^= bitflag;
      handlers[change](entity, component);
    };
    const list = (): Iterator<Component> => handlers.componentsOf(entity).values();
    return { add: redirect('attach'), delete: redirect('detach'), [Symbol.iterator]: list };
  }

  function queryOf(terms: Term[]): object {
    const observable = (on: 'add' | 'remove'): object => ({
      subscribe: (callback: () => void) => handlers.observe(terms, on, callback),
    });
    const dense = handlers.query(terms);
    return { dense, addObservable: observable('add'), removeObservable: observable('remove') };
  }

  const guardedIds = Object.create(ids, {
    aliveCount: { get: () => ids.aliveCount, set: refuseAdding },
    maxId: { get: () => ids.maxId, set: refuseAdding },
  });
  const inUse = (): Set<Component> =>
    new Set(handlers.allEntities().flatMap((entity) => handlers.componentsOf(entity)));
  const context = {
    entityMasks,
    entityComponents: { get: componentSetOf, keys: () => handlers.allEntities() },
    componentMap: { has: requireComponent, set: requireComponent, get: recordOf, keys: inUse },
    queriesHashMap: { get: (key: string) => queryOf(termsOf(key)), delete: () => {} },
    queries: { add: refuseBuffers, delete: () => {} },
    dirtyQueries: new Set(),
    // `removeEntity` calls this before it changes anything, so it can be refused here.
    entitiesWithRelations: { has: refuseRemoving },
    hierarchyActiveRelations: { has: refuseRelations },
  };
  return Object.defineProperties(context, {
    entityIndex: { get: () => guardedIds, set: refuseResetting },
  }) as unknown as WorldContext;
}
