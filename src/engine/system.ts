import type { Component } from './component.ts';
import type { Entity, World } from './world.ts';

export interface System<W extends World = World> {
  /** Unique within a schedule. Errors and the profiler use it. */
  readonly name: string;
  /** `run` gets the entities that have all of these, oldest first; with no query, none. */
  readonly query?: readonly Component[];
  /** Runs on even in a game that freezes while the player is dying. */
  readonly whileFrozen?: boolean;
  run(this: void, world: W, entities: readonly Entity[]): void;
}

/** A system keeps no state of its own: that goes in components, resources and stats. */
export function defineSystem<W extends World = World>(system: System<W>): System<W> {
  return system;
}
