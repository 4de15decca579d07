import * as v from 'valibot';
import type { Area } from './area.ts';
import { partsOf } from './bitecs-internals.ts';
import { AFunction, AName, check, recordOf, satisfying } from './checks.ts';
import { isComponent } from './component.ts';
import { isRecord, quote } from './errors.ts';
import { describeTerms, type Term } from './query.ts';
import type { Entity, World } from './world.ts';

/** A named function that changes the world once a tick. */
export interface System<W = World> {
  /** Unique within a schedule. Errors and the profiler use it. */
  readonly name: string;
  /** `run` gets the entities that match, oldest first; with no query, none. */
  readonly query?: readonly Term[];
  /** Several queries, in place of `query`. See `MultiQuerySystem`. */
  readonly queries?: Readonly<Record<string, readonly Term[]>>;
  /** Lists entities in memory order, which is faster. Use it only if order can't affect the result. */
  readonly anyOrder?: boolean;
  /** Also runs between two legs, and in a game that freezes while the player is dying. */
  readonly whileFrozen?: boolean;
  /** The area that it keeps entities in. A game with no view of its own is drawn to fit that. */
  readonly area?: Area;
  /** Called as a world begins, to make the entities that the system keeps its state on. */
  setup?(this: void, world: W): void;
  run(this: void, world: W, entities: readonly Entity[]): void;
}

/** A system with several named queries. `run` gets each one's entities under its name. */
export interface MultiQuerySystem<W = World, Name extends string = string> extends Omit<
  System<W>,
  'query' | 'queries' | 'run'
> {
  readonly queries: Readonly<Record<Name, readonly Term[]>>;
  run(this: void, world: W, matches: Readonly<Record<Name, readonly Entity[]>>): void;
}

const isTerm = (term: Term): boolean =>
  isRecord(term) && partsOf(term).components.every(isComponent);
const TermsSchema = v.array(satisfying('a component or a Not()', isTerm), 'a list');

/** @internal */
export const SystemSchema = v.pipe(
  v.object(
    {
      name: AName,
      run: AFunction,
      setup: v.optional(AFunction),
      query: v.optional(TermsSchema),
      queries: v.optional(recordOf(TermsSchema)),
    },
    'a system',
  ),
  v.forward(
    v.check(({ query, queries }) => !query || !queries, 'left out if it has queries'),
    ['query'],
  ),
);

/** Checks a system with several named `queries`. It keeps its state in components. */
export function defineSystem<W = World, Name extends string = string>(
  system: MultiQuerySystem<W, Name>,
): System<W>;
/** Checks a system with one `query`, or none. It keeps its state in components. */
export function defineSystem<W = World>(system: System<W> & { queries?: never }): System<W>;
export function defineSystem(system: { name: string }): object {
  check(system?.name ? `The system ${quote(system.name)}` : 'The system', SystemSchema, system);
  return system;
}

/** Describes a system's query or queries in words. Returns '' if there is none. */
export function describeQueries({ query = [], queries }: System): string {
  if (!queries) return describeTerms(query);
  const named = Object.entries(queries).map(([name, terms]) => `${name} [${describeTerms(terms)}]`);
  return named.join(' and ');
}
