import { performance } from 'node:perf_hooks';
import { compare, type Comparison } from '#profiler/compare';
import { profileRuns } from '#profiler/profile';
import { chromeTrace } from '#profiler/trace';
import { readInteger } from '../arguments.ts';
import { mismatchesOf, readBaseline } from '../baseline.ts';
import type { Command } from '../command.ts';
import { writeText } from '../files.ts';
import { gameFlags } from '../game-arguments.ts';
import { customGameFlags } from '../custom-game.ts';
import { printJson, printProblem } from '../print.ts';
import { describeComparison, describeProfile } from '../profile-report.ts';
import { defaultTicks, maxTicks, maxTracedTicks, readWorkload } from '../profile-workload.ts';
import { UsageError } from '../usage-error.ts';

export const profile: Command = {
  name: 'profile',
  operands: 'GAME|MODULE|FILE',
  maxPositionals: 1,
  summary: 'Time each system while the bot plays, on through restarts, or while a replay does.',
  flags: {
    ...gameFlags,
    ...customGameFlags,
    ticks: {
      value: 'N',
      help: `Ticks to time (default ${defaultTicks}, fewer for swarm, or the whole replay; at most ${maxTicks})`,
    },
    tick: { value: 'N', help: 'Time only this tick of a replay, or the --ticks that end on it' },
    json: { help: 'Print the result as JSON' },
    trace: { value: 'FILE', help: `Write a Chrome trace (at most ${maxTracedTicks} ticks)` },
    baseline: { value: 'FILE', help: 'Compare with an earlier --json result' },
    'fail-over': {
      value: 'PERCENT',
      help: 'With --baseline: exit 1 if a system is over that much slower',
    },
  },
  async run(args) {
    const { values } = args;
    const limit = readInteger(values, 'fail-over', 10_000);
    if (limit !== undefined && !values.has('baseline'))
      throw new UsageError('--fail-over needs --baseline.');
    const { definition, runs, skill } = await readWorkload(args);
    const tracePath = values.get('trace');
    const baselinePath = values.get('baseline');
    const baseline = baselinePath
      ? readBaseline(baselinePath, definition.id, runs[0].options.count)
      : undefined;

    const { profile: result, timings } = profileRuns(definition, runs, () => performance.now());
    if (tracePath)
      writeText(tracePath, 'trace', JSON.stringify(chromeTrace(definition.id, timings)));
    if (baseline) for (const one of mismatchesOf(baseline, { ...result, skill })) printProblem(one);
    const comparison = baseline && compare(baseline, result);
    if (values.has('json')) printJson({ ...result, skill, comparison });
    else {
      console.log(describeProfile(result));
      if (comparison) console.log(`\n${describeComparison(comparison, baseline)}`);
    }
    if (comparison && limit !== undefined) failIfSlowerBy(limit, comparison);
  },
};

function failIfSlowerBy(percent: number, { changes }: Comparison): void {
  const names = changes
    .filter(({ verdict, ratio = 0 }) => verdict === 'slower' && ratio > 1 + percent / 100)
    .map(({ name }) => name);
  if (names.length > 0)
    throw new Error(`Over ${percent}% slower than the baseline: ${names.join(', ')}.`);
}
