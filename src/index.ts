import {
  ArcadeError,
  checkOption,
  findIn,
  Playback,
  quote,
  requireDefinition,
  requireObject,
  SEED,
  Simulation,
  SKILLS,
  unknownName,
  writeReplay,
} from '#engine';
import type { GameDefinition, Input, Options, Skill } from '#engine';
import type * as events from '#engine/events';
import type * as run from '#engine/run';
import type * as state from '#engine/state';
import { definitions, findGame, readReplay, type EventType, type GameOptions } from '#games/index';
import { readLink, requireReplay, writeLink } from '#links/challenge';

export { ArcadeError, SystemError } from '#engine/errors';
export { ReplayError } from '#engine/replay/format';
export { gameIds } from '#games/index';
export type { Snapshot } from '#engine/run';
export type { EntityState } from '#engine/state';
export type { Inputs } from '#engine/input';
export type { Stats } from '#engine/stats';
export type { Motion, Status } from '#engine/world';
export type { EventType, Input, Skill };

// These are the engine's types, narrowed to the events of the listed games.
/** Something that happened to an entity, with the place where it happened. */
export type GameEvent = events.GameEvent<EventType>;
/** One moment of a run, as plain JSON. */
export type RunState = state.RunState<EventType>;
/** One play of one game. The same seed, options and inputs always give the same run. */
export type Run = run.Run<EventType>;
/** A computer player: it is given the run's state, and returns the next tick's input. */
export type Bot = (state: RunState) => Input;

/** What `createRun` takes for one of the arcade's games. */
export interface RunOptions extends GameOptions {
  /** From 0, the default, to 2^32 - 1. */
  seed?: number;
  /** Which version of the game's rules to play by. The default is the newest. */
  rulesVersion?: number;
  /** How many play: 1, the default, or 2 in a game that has two seats. */
  players?: number;
  /** In a run for two, the second seat's pilot. */
  pilot2?: GameOptions['pilot'];
}

/** Finds a game's rules. A built-in game is given by its id, and a user's own by its definition. */
function rulesOf(game: string | GameDefinition, rulesVersion?: number): GameDefinition {
  if (typeof game !== 'object' || game === null) return findGame(game, rulesVersion);
  const customGame = requireDefinition('The game', game);
  return findIn([customGame], customGame.id, rulesVersion);
}

function playbackOf(text: string, game: GameDefinition | undefined): Playback {
  const customGame = game === undefined ? undefined : requireDefinition('The game', game);
  return new Playback(readReplay(text, customGame));
}

/** Starts a run of one of the arcade's games at tick 0. */
export function createRun(game: string, options?: RunOptions): Run;
/** Starts a run of your own game at tick 0. `options` may hold a `seed`. */
export function createRun(game: GameDefinition, options?: Options): run.Run;
export function createRun(game: string | GameDefinition, options: RunOptions = {}): run.Run {
  requireObject('The options', options);
  const { rulesVersion, ...others } = options;
  return new Simulation(rulesOf(game, rulesVersion), others).run;
}

/** The game's bot, for one seat of one run: `run.step(bot(run.state()))`. */
export function createBot(
  game: string | GameDefinition,
  seed = 0,
  skill: Skill = 'regular',
  seat = 0,
): (state: state.RunState) => Input {
  const definition = rulesOf(game);
  if (!SKILLS.includes(skill)) throw unknownName('skill', skill, SKILLS);
  checkOption(
    `seat in ${definition.id}`,
    { min: 0, max: (definition.seats ?? 1) - 1, initial: 0 },
    seat,
  );
  return definition.createBot(
    Number(checkOption('seed', SEED, seed)),
    definition.rules,
    skill,
    seat,
  );
}

/** Plays a replay file's text to its end, or throws a `ReplayError` that says why it can't. */
export function playReplay(text: string, game: GameDefinition): run.Run;
/** Plays a replay of one of the arcade's games to its end, or throws a `ReplayError`. */
export function playReplay(text: string): Run;
export function playReplay(text: string, game?: GameDefinition): run.Run {
  // `texts.map(playReplay)` passes an index.
  const customGame = typeof game === 'number' ? undefined : game;
  return playbackOf(text, customGame).playTo(Infinity).simulation.run;
}

/** The run at one tick of a replay, verified up to that tick. It can be inspected or played on. */
export function playReplayTo(text: string, tick: number, game: GameDefinition): run.Run;
/** The run at one tick of a replay of one of the arcade's games, verified up to that tick. */
export function playReplayTo(text: string, tick: number): Run;
export function playReplayTo(text: string, tick: number, game?: GameDefinition): run.Run {
  const playback = playbackOf(text, game);
  checkOption('tick', { min: 0, max: playback.replay.ticks, initial: 0 }, tick);
  return playback.playTo(tick).simulation.run;
}

/**
 * A challenge link to the arcade at `base`, of at most 8,000 characters. A run that is too long for
 * that is left out, and the link then holds its course and score.
 */
export async function replayToLink(text: string, base: string, name = ''): Promise<string> {
  if (typeof name !== 'string') throw new ArcadeError(`The name must be text, not ${quote(name)}.`);
  const { replay } = new Playback(readReplay(text)).playTo(Infinity);
  return writeLink(replay, base, name).link;
}

/** The text of the replay in a challenge link, or a `ReplayError` that says why there is none. */
export async function replayFromLink(url: string): Promise<string> {
  // Playing the replay verifies it, and recomputes the hashes that a link leaves out.
  return playReplay(writeReplay(requireReplay(readLink(url, definitions)))).replay();
}
