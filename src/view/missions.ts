import type { GameEvent, Stats } from '#engine';

/** Gives a run's count after an event, from the count before it. */
type Counter = (count: number, event: Readonly<GameEvent>, stats: Stats) => number;

/** A task to complete within one run. A mission is done once its count reaches `goal`. */
export interface Mission {
  /** The key under which progress is saved, so it must never change. */
  readonly id: string;
  readonly text: string;
  readonly goal: number;
  readonly count: Counter;
  /** Set if the mission can be done only in a Voyage. */
  readonly needsVoyage?: boolean;
  /** Set if the mission can't be done in a Voyage, whose legs are shorter than the full games. */
  readonly needsOwnGame?: boolean;
}

/** `goal` is the count to reach. `onVoyage` and `inOwnGame` also limit where a mission is offered. */
export function mission(id: string, text: string, goal: number, count: Counter): Mission {
  return { id, text, goal, count };
}

export const onVoyage: typeof mission = (...args) => ({ ...mission(...args), needsVoyage: true });
export const inOwnGame: typeof mission = (...args) => ({ ...mission(...args), needsOwnGame: true });

/** Counts events of this type. Given `kinds`, counts only events that happen to those kinds. */
export const each =
  (type: string, ...kinds: string[]): Counter =>
  (count, event) =>
    count + Number(event.type === type && (kinds.length === 0 || kinds.includes(event.kind)));

/** Counts events of this type, and starts again from 0 at each `resetBy` event. */
export const inARow =
  (type: string, resetBy: string): Counter =>
  (count, event) =>
    event.type === resetBy ? 0 : count + Number(event.type === type);

/** Uses the latest such event's `amount` as the count, such as the chain's level. */
export const amountOf =
  (type: string): Counter =>
  (count, event) =>
    event.type === type ? event.amount : count;
