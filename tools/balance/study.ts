import type { GameDefinition } from '#engine/game';
import type { Outcome, Trial } from './trial.ts';

/** What each part of the report works with. */
export interface Study {
  readonly game: GameDefinition;
  readonly seeds: number;
  /** Plays a trial on each seed, or on the first `count`. Runs that a part has played are reused. */
  runsOf(this: void, trial: Omit<Trial, 'game' | 'seed'>, count?: number): Promise<Outcome[]>;
  print(this: void, line: string): void;
  /** Holds a figure against its range. */
  target(this: void, name: string, figure: number, least: number, greatest?: number): void;
  /** The same, for a target that a few seeds can't show. */
  readonly mediansTarget: Study['target'];
}

export type Part = (study: Study) => Promise<void>;
