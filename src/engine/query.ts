import * as bitecs from 'bitecs';
import { partsOf, type Term } from './bitecs-internals.ts';
import type { Component } from './component.ts';
import { ArcadeError } from './errors.ts';

export type { Term };

/** In a query: the entity has none of these components. It is bitECS's own. */
export const Not = bitecs.Not;
/** In a query: the entity has at least one of these components. It is bitECS's own. */
export const Or = bitecs.Or;

export interface Query {
  /** The query's index in each world's table of queries. */
  readonly index: number;
  readonly terms: Term[];
  /**
   * The terms by role: an entity needs all of `all`, none of `none`, and one of `some` if not
   * empty.
   */
  readonly all: readonly Component[];
  readonly none: readonly Component[];
  readonly some: readonly Component[];
  /** Whether the entities are listed in memory order instead of oldest first. */
  readonly anyOrder: boolean;
}

const defined = new Map<string, Query>();

/** Declares a query for `world.query`. The same terms give the same query. */
export function defineQuery(...terms: readonly Term[]): Query {
  return queryOf(terms, false);
}

export function queryOf([...terms]: readonly Term[], anyOrder: boolean): Query {
  const parts = terms.map(partsOf);
  const [all, none, some] = ['And', 'Not', 'Or'].map((name) =>
    parts.flatMap(({ operator = 'And', components }) => (operator === name ? components : [])),
  );
  // bitECS would merge two `Or` terms into one, and silently match too many entities.
  if (parts.filter(({ operator }) => operator === 'Or').length > 1) {
    throw new ArcadeError('A query can hold only one Or.');
  }
  if (all.length + some.length === 0) {
    throw new ArcadeError('A query needs a component to have, such as Position.');
  }
  const indices = [all, none, some].map((list) => list.map(({ index }) => index));
  const key = JSON.stringify([indices, anyOrder]);
  const query = defined.get(key) ?? { index: defined.size, terms, all, none, some, anyOrder };
  defined.set(key, query);
  return query;
}

/** The terms as they are written, such as `Rock, Not(Frozen)`. */
export function describeTerms(terms: readonly Term[]): string {
  const texts = terms.map(partsOf).map(({ operator, components }) => {
    const names = components.map(({ name }) => name).join(', ');
    return operator ? `${operator}(${names})` : names;
  });
  return texts.join(', ');
}
