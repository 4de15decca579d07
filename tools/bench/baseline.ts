// Counts how often `profile --baseline` marks the right systems, while every core has other work.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageRoot } from '#cli/package-info';
import type { Comparison } from '#profiler/compare';
import type { Profile } from '#profiler/profile';
import { onBusyMachine } from './busy-machine.ts';
import { judge, type Settings } from './report.ts';

const TRIES = 20;
const game = fileURLToPath(new URL('baseline-game.ts', import.meta.url));

type Result = Profile & { comparison?: Comparison; hasFailed: boolean };

/** baseline-game.ts says what the `variables` do. */
function profile(variables: Record<string, string>, ...flags: string[]): Result {
  const args = ['--import', 'tsx', 'src/cli/main.ts', 'profile', game, '--ticks', '600', '--json'];
  const { stdout, stderr, status } = spawnSync(process.execPath, [...args, ...flags], {
    cwd: packageRoot,
    env: { ...process.env, ...variables },
    encoding: 'utf8',
  });
  if (!stdout) throw new Error(stderr);
  return { ...JSON.parse(stdout), hasFailed: status === 1 };
}

function markedIn({ comparison }: Result): string[] {
  const marked = comparison?.changes.filter(({ verdict }) => verdict !== 'same');
  return marked?.map(({ name }) => name) ?? [];
}

function countTries(percent: number, path: string): void {
  const counts = { one: 0, all: 0, none: 0 };
  const flags = ['--baseline', path, '--fail-over', '10'];
  // Each try's unchanged run is the next one's baseline.
  let same = profile({});
  for (let i = 1; i <= TRIES; i++) {
    writeFileSync(path, JSON.stringify(same));
    const one = profile({ WORK: String(1 + percent / 100) }, ...flags);
    const all = profile({ ALL_TWICE: 'yes' }, ...flags);
    same = profile({}, ...flags);
    counts.one += Number(one.hasFailed && markedIn(one).includes('survey'));
    counts.all += Number(all.hasFailed);
    counts.none += Number(markedIn(same).length === 0);
    console.log(
      `  ${i}: with survey slower, marked ${markedIn(one).join(', ') || 'none'};`,
      `with all slower, ${markedIn(all).length}; unchanged, ${markedIn(same).join(', ') || 'none'}.`,
    );
  }
  judge(`Failed for one system ${percent}% slower`, counts.one, { least: 19 });
  judge('Failed for every system twice as slow', counts.all, { least: 19 });
  judge('Marked nothing in unchanged code', counts.none, { least: 19 });
}

export async function checkBaseline({ percent }: Settings): Promise<void> {
  console.log(`--fail-over 10 on a busy machine, of ${TRIES} tries`);
  const folder = mkdtempSync(join(tmpdir(), 'baseline-'));
  try {
    await onBusyMachine(() => countTries(percent, join(folder, 'baseline.json')));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
