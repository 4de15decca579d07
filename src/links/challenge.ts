import * as v from 'valibot';
import {
  ArcadeError,
  checkCourse,
  Count,
  OptionsSchema,
  parseReplay,
  playerCountIn,
  quote,
  refuseIfTooLong,
  ReplayError,
  unlessThrows,
  writeReplay,
} from '#engine';
import type { GameInfo, Replay } from '#engine';
import { MAX_LINK_LENGTH, bytesToLink, bytesFromLink } from './fragment.ts';
import { packInputs, unpackInputs } from './input-model.ts';
import { tidyName } from './names.ts';

/** What a link says: a course, and a score to beat on it. */
export interface Challenge extends Omit<Replay, 'inputs' | 'hashes' | 'legs'> {
  /** Empty if the sender gave none. */
  readonly name: string;
  /** In a reply, the score that it answers. Only the sender's word stands behind it. */
  readonly answers?: number;
  /** The run's replay, with only its last hash. Missing if the run didn't fit in the link. */
  readonly replay?: Replay;
}

/**
 * The line of JSON before the packed inputs: game, rules version, seed, options, ticks, score,
 * assisted and name. If the inputs are included, the final hash and the legs' first ticks follow.
 * A reply has the score that it answers before all of these.
 */
const Header = v.tuple([
  v.string(),
  Count,
  Count,
  OptionsSchema,
  Count,
  v.number(),
  v.picklist([0, 1]),
  v.string(),
  v.optional(v.string()),
  v.optional(v.array(Count)),
]);
const END_OF_LINE = 10;
/** The highest score that a link may claim: far beyond what four hours of any game can give. */
const MAX_SCORE = 999_999_999_999;
const Score = v.pipe(v.number(), v.minValue(-MAX_SCORE), v.maxValue(MAX_SCORE));

interface LinkSettings {
  readonly answers?: number;
  /** Leaves the inputs out, even if they would fit. */
  readonly isShort?: boolean;
}

/** Makes a challenge link. If the inputs don't fit, they are left out and `holdsRun` is false. */
export function writeLink(
  replay: Replay,
  base: string,
  name = '',
  { answers, isShort }: LinkSettings = {},
): { link: string; holdsRun: boolean } {
  const { game, rulesVersion, seed, options, ticks, score, assisted, hashes, legs } = replay;
  const factsWith = (points: number): unknown[] => {
    return [game, rulesVersion, seed, options, ticks, points, assisted ? 1 : 0, tidyName(name)];
  };
  const line = (values: unknown[]): number[] => [
    ...new TextEncoder().encode(
      JSON.stringify(answers === undefined ? values : [answers, ...values]),
    ),
    END_OF_LINE,
  ];
  const header = line([...factsWith(score), hashes[hashes.length - 1][1], ...(legs ? [legs] : [])]);
  // Version 2 is for two seats and version 3 for a reply, which an older arcade can then say.
  const version = answers === undefined ? playerCountIn(options) : 3;
  const linkWithRun = isShort
    ? undefined
    : bytesToLink(header.concat(packInputs(replay.inputs)), base, version);
  // With no run to check it by, only a whole score of 0 or more is believed.
  const link =
    linkWithRun ?? bytesToLink(line(factsWith(Math.max(0, Math.round(score)))), base, version);
  if (!link) throw new ArcadeError(`The base leaves no room in ${MAX_LINK_LENGTH} characters.`);
  return { link, holdsRun: linkWithRun !== undefined };
}

/** Checks everything that can be checked without playing. `definitions` has every rules version. */
export function readLink(text: string, definitions: readonly GameInfo[]): Challenge {
  if (typeof text !== 'string') throw new ReplayError(`A link is text, not ${quote(text)}.`);
  const bytes = bytesFromLink(text);
  const end = bytes.indexOf(END_OF_LINE);
  const json = new TextDecoder().decode(bytes.subarray(0, Math.max(0, end)));
  const values = unlessThrows(() => v.parse(v.array(v.unknown()), JSON.parse(json))) ?? [];
  const reply = v.is(Score, values[0]) ? { answers: values.shift() as number } : {};
  const header = unlessThrows(() => v.parse(Header, values));
  if (!header) throw new ReplayError('The link is damaged: it does not say what was played.');
  const [game, rulesVersion, seed, options, ticks, score, isAssisted, name, hash, legs] = header;
  const assisted = isAssisted ? ({ assisted: true } as const) : {};
  const facts = { game, rulesVersion, seed, options, ticks, score };
  checkCourse(facts, definitions);
  const challenge = { ...facts, ...assisted, ...reply, name: tidyName(name) };
  refuseIfTooLong(ticks);
  const isBelievable = hash !== undefined || (Number.isInteger(score) && score >= 0);
  if (!isBelievable || Math.abs(score) > MAX_SCORE) {
    throw new ReplayError(`The link is damaged: no run scores ${score}.`);
  }
  if (hash === undefined) return challenge;
  const inputs = unpackInputs(bytes.subarray(end + 1), ticks, playerCountIn(options));
  const replay = { ...facts, inputs, hashes: [[ticks, hash] as const], legs, ...assisted };
  return { ...challenge, replay: parseReplay(writeReplay(replay), definitions).replay };
}

/** The challenge's replay. Throws if the run was too long for the link. */
export function requireReplay({ replay, game, seed, score }: Challenge): Replay {
  if (replay) return replay;
  throw new ReplayError(
    `The run was too long for its link, which holds only the course (${game}, seed ${seed}) and an unchecked score of ${score}. Ask for the replay file.`,
  );
}
