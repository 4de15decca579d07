import { performance } from 'node:perf_hooks';
import { compare } from '../../profiler/compare.ts';
import { profilePlays } from '../../profiler/profile.ts';
import { chromeTrace } from '../../profiler/trace.ts';
import { describeWorkload, readBaseline } from '../baseline.ts';
import type { Command } from '../command.ts';
import { writeText } from '../files.ts';
import { gameFlags } from '../game-arguments.ts';
import { printJson, printProblem } from '../print.ts';
import { describeComparison, describeProfile } from '../profile-report.ts';
import { defaultTicks, maxTicks, maxTracedTicks, readSubject } from '../profile-subject.ts';

export const profile: Command = {
  name: 'profile',
  operands: 'GAME|FILE',
  maxPositionals: 1,
  summary: 'Time each system while the bot plays, on through restarts, or while a replay does.',
  flags: {
    ...gameFlags,
    ticks: {
      value: 'N',
      help: `Ticks to time (default ${defaultTicks}, fewer for swarm, or the whole replay; at most ${maxTicks})`,
    },
    tick: { value: 'N', help: 'Time only this tick of a replay, or the --ticks that end on it' },
    json: { help: 'Print the result as JSON' },
    trace: { value: 'FILE', help: `Write a Chrome trace (at most ${maxTracedTicks} ticks)` },
    baseline: { value: 'FILE', help: 'Compare with an earlier --json result' },
  },
  run(args) {
    const { values } = args;
    const { definition, plays, skill } = readSubject(args);
    const tracePath = values.get('trace');
    const baselinePath = values.get('baseline');
    const baseline = baselinePath
      ? readBaseline(baselinePath, definition.id, plays[0].options.count)
      : undefined;

    const { profile: result, timings } = profilePlays(definition, plays, () => performance.now());
    if (tracePath) writeText(tracePath, 'trace', JSON.stringify(chromeTrace(timings)));
    if (baseline && describeWorkload(baseline) !== describeWorkload({ ...result, skill })) {
      printProblem(`The baseline timed different play (${describeWorkload(baseline)}).`);
    }
    const comparison = baseline && compare(baseline.systems, result.systems);
    if (values.has('json')) return printJson({ ...result, skill, comparison });
    console.log(describeProfile(result));
    if (comparison) console.log(`\n${describeComparison(comparison)}`);
  },
};
