import * as v from 'valibot';
import { bareJson, quote } from '#engine';
import { readText } from './files.ts';

// A baseline is the saved output of `profile --json`, which a later profile is compared with.

/** A Voyage baseline is 80 kB, or about ten times that when indented and saved as UTF-16. */
const MAX_BYTES = 2 * 1024 * 1024;
/** What `npm run` prints before a script's own output. */
const NPM_BANNER = /^\s*(> .*\s+){2}/;

const microseconds = v.pipe(v.number(), v.finite(), v.minValue(0));
const schema = v.object({
  game: v.string(),
  rulesVersion: v.optional(v.number()),
  fixedWorkUs: v.optional(microseconds),
  seed: v.number(),
  ticks: v.number(),
  firstTick: v.optional(v.number(), 1),
  skill: v.optional(v.string()),
  options: v.record(v.string(), v.union([v.string(), v.number()])),
  systems: v.pipe(
    v.array(
      v.object({
        name: v.string(),
        passMeansUs: v.pipe(v.array(microseconds), v.nonEmpty()),
        leastUs: v.optional(microseconds),
        doubtUs: v.optional(microseconds),
      }),
    ),
    v.nonEmpty(),
  ),
});

export type Baseline = v.InferOutput<typeof schema>;

/** Throws unless the baseline is of this game, and of this `count` of bodies if one is given. */
export function readBaseline(path: string, game: string, count?: string | number): Baseline {
  const refusal = (cause: string): Error => new Error(`The baseline "${path}" ${cause}.`);
  const json = bareJson(readText(path, 'baseline', MAX_BYTES).replace(NPM_BANNER, ''));
  if (json === '') throw refusal('is empty');
  if (!json.startsWith('{')) throw refusal('is not the output of "profile --json"');
  const document = v.pipe(v.string(), v.parseJson(), schema);
  const { success, output, issues } = v.safeParse(document, json, { abortEarly: true });
  if (!success) {
    const field = v.getDotPath(issues[0]);
    if (field === null) throw refusal('is damaged: its JSON is incomplete or invalid');
    throw refusal(
      `is damaged, or is not the output of "profile --json": its ${quote(field)} is missing or invalid`,
    );
  }
  if (output.game !== game) throw refusal(`is of ${quote(output.game)}, not "${game}"`);
  if (count !== undefined && output.options.count !== count) {
    throw refusal(`has a count of ${quote(output.options.count ?? null)}, not ${count}`);
  }
  return output;
}

/** Describes what was played. Timings can only be compared if this is the same. */
export function describeWorkload({ ticks, firstTick, seed, options, skill }: Baseline): string {
  const settings = Object.entries({ seed, ...options, ...(skill && { skill }) }).map(
    ([name, value]) => `${name} ${value}`,
  );
  const from = firstTick > 1 ? ` from tick ${firstTick}` : '';
  return [`${ticks} ${ticks === 1 ? 'tick' : 'ticks'}${from}`, ...settings].join(', ');
}

/** A sentence for each way in which the baseline timed something other than `profile` did. */
export function mismatchesOf(baseline: Baseline, profile: Baseline): string[] {
  const mismatches: string[] = [];
  // Until baselines recorded it, each of the arcade's games had only version 1.
  if ((baseline.rulesVersion ?? 1) !== profile.rulesVersion) {
    const theirs = baseline.rulesVersion
      ? `is of rules version ${baseline.rulesVersion}`
      : 'names no rules version';
    mismatches.push(
      `The baseline ${theirs}, and this profile is of version ${profile.rulesVersion}.`,
    );
  }
  if (describeWorkload(baseline) !== describeWorkload(profile)) {
    mismatches.push(`The baseline timed different play (${describeWorkload(baseline)}).`);
  }
  return mismatches;
}
