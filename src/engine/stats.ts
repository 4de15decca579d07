import type { Component, Fields } from './component.ts';

/** The figures that a game declares, such as its score. */
export type Stats = { score: number } & Record<string, number | boolean>;

/** Where a stat is kept: in a field of the oldest entity that has the component. */
export interface Stat<Value extends number | boolean = number | boolean> {
  readonly component: Component;
  readonly field: string;
  readonly read: (stored: number) => Value;
  /** Whether it is instead the sum of that field over the players. */
  readonly isSum?: boolean;
}

export type StatTable<S extends Stats = Stats> = { readonly [Name in keyof S]: Stat<S[Name]> };

/** A stat that is a number. It is read from the oldest entity that has the component. */
export function stat<F extends Fields>(
  component: Component<F>,
  field: keyof F & string,
): Stat<number> {
  return { component, field, read: Number };
}

/** A stat that adds up a field of every player's. */
export function sumStat<F extends Fields>(
  component: Component<F>,
  field: keyof F & string,
): Stat<number> {
  return { ...stat(component, field), isSum: true };
}

/** A stat that is true or false. */
export function switchStat<F extends Fields>(
  component: Component<F>,
  field: keyof F & string,
): Stat<boolean> {
  return { component, field, read: Boolean };
}
