import { performance } from 'node:perf_hooks';
import { findGame } from '../../games/index.ts';
import { compare } from '../../profiler/compare.ts';
import { botPlays } from '../../profiler/plays.ts';
import { profilePlays } from '../../profiler/profile.ts';
import { chromeTrace } from '../../profiler/trace.ts';
import { readInteger } from '../arguments.ts';
import { describeWorkload, readBaseline } from '../baseline.ts';
import type { Command } from '../command.ts';
import { writeText } from '../files.ts';
import { gameFlags, readGame } from '../game-arguments.ts';
import { describeComparison, describeProfile } from '../profile-report.ts';
import { UsageError } from '../usage-error.ts';

const defaultTicks = 3600;
// Every sample is held in memory, and a trace takes about 2 kB a tick.
const maxTicks = 100_000;
const maxTracedTicks = 20_000;

export const profile: Command = {
  name: 'profile',
  operands: 'GAME',
  maxPositionals: 1,
  summary: 'Time each system while the bot plays, on through restarts.',
  flags: {
    ...gameFlags,
    ticks: { value: 'N', help: `Ticks to time (default ${defaultTicks}, at most ${maxTicks})` },
    json: { help: 'Print the result as JSON' },
    trace: { value: 'FILE', help: `Write a Chrome trace (at most ${maxTracedTicks} ticks)` },
    baseline: { value: 'FILE', help: 'Compare with an earlier --json result' },
  },
  run(args) {
    const { values } = args;
    const { game: id, options } = readGame(args, 'profile');
    const game = findGame(id);
    const ticks = readInteger(values, 'ticks', maxTicks, 1) ?? defaultTicks;
    const tracePath = values.get('trace');
    if (tracePath && ticks > maxTracedTicks) {
      throw new UsageError(`With --trace, --ticks must be at most ${maxTracedTicks}.`);
    }
    const baselinePath = values.get('baseline');
    const baseline = baselinePath ? readBaseline(baselinePath, id) : undefined;

    const plays = botPlays(game, options, ticks);
    const { profile: result, timings } = profilePlays(game, plays, () => performance.now());
    if (tracePath) writeText(tracePath, 'trace', JSON.stringify(chromeTrace(timings)));
    if (baseline && describeWorkload(baseline) !== describeWorkload(result)) {
      console.error(`The baseline timed different play (${describeWorkload(baseline)}).`);
    }
    const comparison = baseline && compare(baseline.systems, result.systems);
    if (values.has('json')) return console.log(JSON.stringify({ ...result, comparison }));
    console.log(describeProfile(result));
    if (comparison) console.log(`\n${describeComparison(comparison)}`);
  },
};
