import { ArcadeError } from '../errors.ts';
import type { GameInfo } from '../game.ts';
import { Hasher } from '../hasher.ts';
import { seconds } from '../maths.ts';
import type { Options } from '../options.ts';
import { playerCountIn } from '../seats.ts';
import { usesExtraButtons } from './inputs.ts';

export const REPLAY_TYPE = 'liftoff-arcade-replay';
/** The newest format version. A replay is written in the oldest version that can hold it. */
export const FORMAT_VERSION = 3;
export const MAX_FILE_BYTES = 16 * 1024 * 1024;
export const MAX_TICKS = seconds(4 * 60 * 60);
/** The limit on bodies times ticks, so that a tiny file can't demand hours of simulation. */
const MAX_BODY_TICKS = 10_000 * seconds(10 * 60);
export const HASH_EVERY_TICKS = seconds(10);

/** A file that can't be played. Its message names the cause. */
export class ReplayError extends ArcadeError {
  override name = 'ReplayError';
}

/** The world's hash on one tick, which playback checks. */
export type Checkpoint = readonly [tick: number, hash: string];

/** What a replay file holds, apart from its type, format version and checksum. */
export interface Replay {
  readonly game: string;
  readonly rulesVersion: number;
  readonly seed: number;
  readonly options: Options;
  readonly ticks: number;
  readonly score: number;
  readonly inputs: string;
  /** In rising order, ending with the last tick. */
  readonly hashes: readonly Checkpoint[];
  /** In a run of several legs, the tick on which each leg after the first began. */
  readonly legs?: readonly number[];
  /** Set if any of the run was played at a slower game speed. */
  readonly assisted?: true;
}

export function formatNeededBy({ options, inputs, legs, assisted }: Replay): number {
  if (playerCountIn(options) > 1) return 3;
  return usesExtraButtons(inputs) || legs || assisted ? 2 : 1;
}

/** Covers the values, not the text, so that a file saved again by an editor still passes. */
export function checksumOf(replay: Replay): string {
  const hasher = new Hasher().text(replay.game).number(replay.rulesVersion).number(replay.seed);
  for (const name of Object.keys(replay.options).sort()) {
    hasher.text(name).text(JSON.stringify(replay.options[name]));
  }
  hasher.number(replay.ticks).number(replay.score).text(replay.inputs);
  for (const [tick, hash] of replay.hashes) hasher.number(tick).text(hash);
  if (replay.legs) hasher.text(`legs ${replay.legs.join()}`);
  if (replay.assisted) hasher.text('assisted');
  return hasher.digest();
}

export function writeReplay(replay: Replay): string {
  const envelope = { type: REPLAY_TYPE, formatVersion: formatNeededBy(replay) };
  return JSON.stringify({ ...envelope, ...replay, checksum: checksumOf(replay) });
}

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new ReplayError('The file is too large: the limit is 16 MB.');
}

export function refuseIfTooLong(ticks: number): void {
  if (ticks <= MAX_TICKS) return;
  throw new ReplayError(
    `The run is too long for a replay: the limit is 4 hours (${MAX_TICKS} ticks).`,
  );
}

export function refuseIfTooMuchWork(definition: GameInfo, options: Options, ticks: number): void {
  const bodies = definition.bodyCount?.(options) ?? 1;
  const limit = Math.floor(MAX_BODY_TICKS / bodies);
  if (ticks <= limit) return;
  throw new ReplayError(
    `The run is too much work for a replay: with ${bodies} bodies the limit is ${limit} ticks, not ${ticks}.`,
  );
}
