// `npm run bench -- [PART...] [--seeds N] [--percent N] [--list]`
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { runMain } from '#cli/run-main';
import { UsageError } from '#cli/usage-error';
import { messageOf } from '#engine/errors';
import { checkBaseline } from './baseline.ts';
import { checkCapacity, compareVersions } from './builds.ts';
import { checkBusiestFrames } from './busiest-frames.ts';
import { checkClimb } from './climb.ts';
import { checkColdStart } from './cold-start.ts';
import { checkPace } from './pace.ts';
import { checkProfiler } from './profiler-accuracy.ts';
import { checkRanking } from './ranking.ts';
import { checkReplayLimits } from './replay-limits.ts';
import type { Settings } from './report.ts';
import { checkRollback } from './rollback.ts';
import { checkStillFrames } from './still-frames.ts';
import * as targets from './targets.ts';

type Part = [run: (settings: Settings) => void | Promise<void>, about: string];

const parts: Record<string, Part> = {
  physics: [targets.physics, 'The swarm against Arcade Physics and a bare loop'],
  memory: [targets.memory, 'What a swarm holds'],
  headless: [targets.headless, "Each game's speed, and its allocation in a quiet tick"],
  versions: [compareVersions, 'A tick of rules version 2, against version 1'],
  capacity: [checkCapacity, 'The entities of the fullest builds, over an hour at heat 10'],
  rollback: [checkRollback, 'Going back 8 ticks in a run for two, as play over a network would'],
  snapshots: [targets.snapshots, 'A snapshot and a restore, against replaying'],
  'pile-up': [targets.pileUp, 'Hundreds of shots and targets on one spot'],
  drawing: [targets.drawing, '10,000 sprites, against an Image each'],
  frames: [targets.frames, 'The frames of the two Space games'],
  busiest: [checkBusiestFrames, 'The frames of two full builds, against rules version 1'],
  still: [checkStillFrames, 'The draw calls of a menu, of play and of Pause'],
  home: [targets.home, 'Opening Home with ten years of runs'],
  download: [targets.download, 'The download to Home and to each game'],
  'cold-start': [checkColdStart, 'A first visit over a slow link, until Voyage plays'],
  replays: [checkReplayLimits, 'Refusing oversized replays, and reading long ones'],
  profiler: [checkProfiler, 'The profiler against a known busy-wait'],
  ranking: [checkRanking, 'How often the dearest system comes first on a busy machine'],
  baseline: [checkBaseline, 'How often --baseline marks a change of --percent there'],
  climb: [checkClimb, "Whether the bot climbs Doodle Jump's tower on each of --seeds"],
  pace: [checkPace, "The Space Game's pace over --seeds"],
};

const options = {
  seeds: { type: 'string', default: '100' },
  percent: { type: 'string', default: '25' },
  list: { type: 'boolean' },
} as const;

function read(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof options; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

function wholeNumber(name: string, text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new UsageError(`--${name} must be a whole number above 0, not "${text}".`);
}

await runMain(async (args) => {
  const { values, positionals } = read(args);
  const names = Object.keys(parts);
  if (values.list) {
    for (const name of names) console.log(`${name.padEnd(10)} ${parts[name][1]}`);
    return;
  }
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new UsageError(`Unknown part "${unknown}": choose from ${names.join(', ')}.`);
  const settings = {
    seeds: wholeNumber('seeds', values.seeds),
    percent: wholeNumber('percent', values.percent),
  };
  console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
  for (const name of positionals.length > 0 ? positionals : names) {
    console.log();
    await parts[name][0](settings);
  }
});
