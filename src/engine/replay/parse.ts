import * as v from 'valibot';
import { isRecord, messageOf, quote } from '../errors.ts';
import type { GameDefinition, GameInfo } from '../game.ts';
import { checkOption, SEED, type Options } from '../options.ts';
import { readDocument } from './document.ts';
import { playerCountIn, resolveRunOptions } from '../seats.ts';
import {
  checksumOf,
  FORMAT_VERSION,
  formatNeededBy,
  refuseIfTooLarge,
  refuseIfTooLong,
  refuseIfTooMuchWork,
  REPLAY_TYPE,
  ReplayError,
  type Replay,
} from './format.ts';
import { splitSeats, StretchReader } from './inputs.ts';

/** Far more options than any game has, but few enough to check quickly. */
const MAX_OPTIONS = 100;
/** @internal Valibot's types need the DOM's, which a user of the package may not have. */
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Valibot's `record` is not used, as it accepts arrays and silently drops keys like `constructor`. */
function isOptions(given: unknown): boolean {
  if (!isRecord(given) || Object.keys(given).length > MAX_OPTIONS) return false;
  return Object.values(given).every((value) => ['string', 'number'].includes(typeof value));
}

/** @internal */
export const OptionsSchema = v.custom<Options>(isOptions);

const schema = v.object({
  formatVersion: v.picklist([1, 2, FORMAT_VERSION]),
  game: v.string(),
  rulesVersion: Count,
  seed: Count,
  options: OptionsSchema,
  ticks: v.pipe(
    Count,
    v.check((ticks) => (refuseIfTooLong(ticks), true)),
  ),
  score: v.pipe(v.number(), v.finite()),
  inputs: v.string(),
  hashes: v.array(v.strictTuple([Count, v.string()])),
  legs: v.optional(v.array(Count)),
  assisted: v.optional(v.literal(true)),
  checksum: v.string(),
});

/** A replay of a game that is not among the given definitions. */
export class UnknownGameError extends ReplayError {}

/** A replay with the rules that it was played by. */
export interface PlayableReplay {
  readonly replay: Replay;
  readonly definition: GameDefinition;
}

/** Checks everything that can be checked without playing. `definitions` has every rules version. */
export function parseReplay<Game extends GameInfo>(
  text: string,
  definitions: readonly Game[],
): { replay: Replay; definition: Game } {
  if (typeof text !== 'string') throw new ReplayError(`A replay is text, not ${quote(text)}.`);
  refuseIfTooLarge(text.length);
  const kind = { noun: 'replay', type: REPLAY_TYPE, formatVersion: FORMAT_VERSION, schema };
  const { checksum, formatVersion, ...replay } = readDocument(text, kind);
  const ticksBySeat = countTicks(replay.inputs);
  if (checksum !== checksumOf(replay)) {
    throw damaged('its checksum does not match, so it was changed after it was saved');
  }
  // Checked after the checksum, so that a damaged game id is not reported as a newer game.
  const definition = checkCourse(replay, definitions);
  if (formatVersion < formatNeededBy(replay)) {
    throw damaged(`it holds more than format version ${formatVersion} can`);
  }
  const players = playerCountIn(replay.options);
  if (ticksBySeat.length !== players) {
    throw damaged(`it is a run for ${players}, but has the inputs of ${ticksBySeat.length}`);
  }
  const inputTicks = ticksBySeat.find((ticks) => ticks !== replay.ticks);
  if (inputTicks !== undefined) {
    throw damaged(`its inputs cover ${inputTicks} ticks, not ${replay.ticks}`);
  }
  const { hashes } = replay;
  const isRising = hashes.every(([tick], i) => i === 0 || tick > hashes[i - 1][0]);
  if (!isRising || hashes.at(-1)?.[0] !== replay.ticks) {
    throw damaged('its hashes must be in order and end on the last tick');
  }
  refuseIfTooMuchWork(definition, replay.options, replay.ticks);
  return { replay, definition };
}

/** All that fixes a run before its first input. */
type Course = Pick<Replay, 'game' | 'rulesVersion' | 'seed' | 'options'>;

/** Finds the rules version for a course and checks its seed and options. Throws if they don't fit. */
export function checkCourse<Game extends GameInfo>(course: Course, games: readonly Game[]): Game {
  const { seed, options } = course;
  const definition = findRules(course, games);
  let resolved: Options;
  try {
    checkOption('seed', SEED, seed);
    resolved = resolveRunOptions(definition, options);
  } catch (error) {
    throw new ReplayError(`The replay is damaged. ${messageOf(error)}`);
  }
  // The file must list exactly the game's options, so that no default changes what is played.
  const missing = Object.keys(resolved).find((name) => !Object.hasOwn(options, name));
  if (missing) throw damaged(`its option ${quote(missing)} is missing`);
  return definition;
}

function damaged(cause: string): ReplayError {
  return new ReplayError(`The replay is damaged: ${cause}.`);
}

function findRules<Game extends GameInfo>(replay: Course, definitions: readonly Game[]): Game {
  const versions = definitions.filter(({ id }) => id === replay.game);
  const definition = versions.find(({ rulesVersion }) => rulesVersion === replay.rulesVersion);
  if (definition) return definition;
  const needs =
    versions.length === 0
      ? `is of an unknown game, ${quote(replay.game)}`
      : `needs rules version ${replay.rulesVersion} of ${replay.game}`;
  const reason =
    definitions.length === 1
      ? `the definition given is version ${definitions[0].rulesVersion} of ${definitions[0].id}`
      : 'it may come from a newer Liftoff Arcade';
  throw new (versions.length === 0 ? UnknownGameError : ReplayError)(
    `The replay ${needs}: ${reason}.`,
  );
}

/** Counts each seat's ticks in the inputs. It throws at the limit, so a huge count takes no time. */
function countTicks(inputs: string): number[] {
  let start = 0;
  return splitSeats(inputs).map((part) => {
    const reader = new StretchReader(part);
    let ticks = 0;
    for (let stretch = reader.next(); stretch; stretch = reader.next()) {
      ticks += stretch.ticks;
      refuseIfTooLong(ticks);
    }
    start += reader.position + 1;
    if (reader.position === part.length) return ticks;
    throw damaged(`its inputs can't be read from character ${start}`);
  });
}
