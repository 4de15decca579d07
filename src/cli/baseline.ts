import * as v from 'valibot';
import { readText } from './files.ts';

const microseconds = v.pipe(v.number(), v.finite(), v.minValue(0));
const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    game: v.string(),
    seed: v.number(),
    ticks: v.number(),
    firstTick: v.optional(v.number(), 1),
    skill: v.optional(v.string()),
    options: v.record(v.string(), v.union([v.string(), v.number()])),
    systems: v.array(
      v.object({
        name: v.string(),
        passMeansUs: v.pipe(v.array(microseconds), v.nonEmpty()),
        leastUs: v.optional(microseconds),
        doubtUs: v.optional(microseconds),
      }),
    ),
  }),
);

export type Baseline = v.InferOutput<typeof schema>;

export function readBaseline(path: string, game: string, count?: string | number): Baseline {
  const { success, output } = v.safeParse(schema, readText(path, 'baseline'));
  if (!success) {
    throw new Error(`The baseline "${path}" is damaged, or is not the output of "profile --json".`);
  }
  if (output.game !== game) {
    throw new Error(`The baseline "${path}" is of ${JSON.stringify(output.game)}, not "${game}".`);
  }
  if (count !== undefined && output.options.count !== count) {
    const theirs = JSON.stringify(output.options.count ?? null);
    throw new Error(`The baseline "${path}" has a count of ${theirs}, not ${count}.`);
  }
  return output;
}

/** What was played. Timings of different workloads differ even when the code is the same. */
export function describeWorkload({ ticks, firstTick, seed, options, skill }: Baseline): string {
  const settings = Object.entries({ seed, ...options, ...(skill && { skill }) }).map(
    ([name, value]) => `${name} ${value}`,
  );
  const from = firstTick > 1 ? ` from tick ${firstTick}` : '';
  return [`${ticks} ${ticks === 1 ? 'tick' : 'ticks'}${from}`, ...settings].join(', ');
}
