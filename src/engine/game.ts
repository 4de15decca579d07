import type { Input } from './input.ts';
import type { OptionSpecs } from './options.ts';
import type { Schedule } from './schedule.ts';
import type { RunState } from './state.ts';
import type { Entity, World } from './world.ts';

/** Makes one entity of a kind, as the game itself would. */
export type Prefab<W extends World = World> = (world: W) => Entity;

/** Plays as a person does: it sees the state and answers with the next tick's input. */
export type Bot = (state: RunState) => Input;

export interface GameDefinition<W extends World = World> {
  readonly id: string;
  /** Goes up whenever the same seed and inputs would give another run. */
  readonly rulesVersion: number;
  readonly dimensions: 2 | 3;
  readonly options: OptionSpecs;
  /** Whether the world stands still between a fatal hit and what follows it. */
  readonly freezesWhileDying: boolean;
  /** One for each kind of entity. */
  readonly prefabs: Readonly<Record<string, Prefab<W>>>;
  readonly schedule: Schedule<W>;
  /** The most entities that a world can hold. */
  capacity(options: W['options']): number;
  startingStats(options: W['options']): W['stats'];
  /** Makes the entities that a run starts with. */
  populate(world: W): void;
  createBot(seed: number): Bot;
}

/** Checks a game against its own world type, then lets the engine treat all games alike. */
export function defineGame<W extends World>(game: GameDefinition<W>): GameDefinition {
  return game as unknown as GameDefinition;
}
