import type { Term } from './query.ts';
import type { Entity, World } from './world.ts';

export interface System<W = World> {
  /** Unique within a schedule. Errors and the profiler use it. */
  readonly name: string;
  /** `run` gets the entities that match, oldest first; with no query, none. */
  readonly query?: readonly Term[];
  /** Gives up oldest first for speed in a crowd. Only for a result that no order can change. */
  readonly anyOrder?: boolean;
  /** Runs on even in a hand-over, and in a game that freezes while the player is dying. */
  readonly whileFrozen?: boolean;
  /** Called once as a world begins, to make the entities that the system keeps its state on. */
  setup?(this: void, world: W): void;
  run(this: void, world: W, entities: readonly Entity[]): void;
}

/** A system keeps no state of its own: that goes in components. */
export function defineSystem<W = World>(system: System<W>): System<W> {
  return system;
}
