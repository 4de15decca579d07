import type { Input } from './input.ts';
import type { RunState } from './state.ts';
import type { Motion, Stats } from './world.ts';

export interface RunOptions {
  /** From 0, the default, to 2^32 - 1. */
  seed?: number;
  /** Asteroids only. The default is `medium`. */
  difficulty?: 'easy' | 'medium' | 'hard';
  /** The stress scene, `swarm`, only: its bodies, from 1 to 200,000. The default is 10,000. */
  count?: number;
}

/** One play of one game. The same seed, options and inputs always give the same run. */
export interface Run {
  /** Advances one tick, a sixtieth of a second. Does nothing once the run is over. */
  step(input?: Input): void;
  /** A fresh, plain JSON value. */
  state(): RunState;
  /** Equal for two runs exactly when a player could not tell their present moments apart. */
  hash(): string;
  /** The text of a replay file for the run so far. Throws if the run was edited. */
  replay(): string;
  /** Makes the game's prefab of this kind, applies `fields`, and returns the entity's id. */
  spawn(kind: string, fields?: Motion): number;
  edit(id: number, fields: Motion): void;
  remove(id: number): void;
  editStats(stats: Partial<Stats>): void;
}
