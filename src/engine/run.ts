import type { Inputs } from './input.ts';
import type { RunState } from './state.ts';
import type { Stats } from './stats.ts';
import type { Motion } from './world.ts';

/** A saved moment of a run. Apart from the tick, its contents are private to `restore`. */
export interface Snapshot {
  readonly tick: number;
}

/** One play of one game. The same seed, options and inputs always give the same run. */
export interface Run<Event extends string = string> {
  /** Advances one tick, a sixtieth of a second, with an input for each seat. Does nothing once the run is over. */
  step(inputs?: Inputs): void;
  /** A fresh, plain JSON value. */
  state(): RunState<Event>;
  /** Covers the tick, status and stats, and each entity's kind, place and velocity. */
  hash(): string;
  /** The text of a replay file for the run so far. Throws if the run was edited. */
  replay(): string;
  /** The present moment. It can be restored any number of times, in any order. */
  snapshot(): Snapshot;
  /** Goes to a snapshot of this run or of a clone. `replay()` then holds the inputs that led there. */
  restore(snapshot: Snapshot): void;
  /** A run at the same moment, which shares nothing that changes. */
  clone(): Run<Event>;
  /** Makes the game's prefab of this kind, applies `fields`, and returns the entity's id. */
  spawn(kind: string, fields?: Motion): number;
  edit(id: number, fields: Motion): void;
  remove(id: number): void;
  editStats(stats: Partial<Stats>): void;
}
