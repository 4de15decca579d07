import type { Bot } from './engine/game.ts';
import { checkOption, SEED } from './engine/options.ts';
import { Playback } from './engine/replay/playback.ts';
import type { Run, RunOptions } from './engine/run.ts';
import { Simulation } from './engine/simulation.ts';
import { findGame, readReplay } from './games/index.ts';

export { ArcadeError, SystemError } from './engine/errors.ts';
export { ReplayError } from './engine/replay/format.ts';
export { gameIds } from './games/index.ts';
export type { EventType, GameEvent } from './engine/events.ts';
export type { Input } from './engine/input.ts';
export type { EntityState, RunState } from './engine/state.ts';
export type { Motion, Stats, Status } from './engine/world.ts';
export type { Bot, Run, RunOptions };

/** Starts a run of a game at tick 0. */
export function createRun(game: string, options: RunOptions = {}): Run {
  return new Simulation(findGame(game), options).run;
}

/** The game's bot, for one run: `run.step(bot(run.state()))`. */
export function createBot(game: string, seed = 0): Bot {
  return findGame(game).createBot(Number(checkOption('seed', SEED, seed)));
}

/** Plays a replay file's text to its end, or throws a `ReplayError` that says why it can't. */
export function playReplay(text: string): Run {
  return new Playback(readReplay(text)).playTo(Infinity).simulation.run;
}
