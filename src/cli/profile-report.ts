import { printable } from '#engine';
import type { Change, Comparison } from '#profiler/compare';
import type { Profile } from '#profiler/profile';
import type { TimingStats } from '#profiler/summary';
import { describeWorkload, type Baseline } from './baseline.ts';

/** The first `textColumns` columns are aligned left, and the rest right. */
function table(rows: string[][], textColumns: number): string {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i]?.length ?? 0)));
  const pad = (cell: string, i: number): string =>
    i < textColumns ? cell.padEnd(widths[i]) : cell.padStart(widths[i]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

function time(us: number | undefined): string {
  return us?.toFixed(2) ?? '-';
}

function times({ meanUs, p95Us, maxUs }: TimingStats): string[] {
  return [meanUs, p95Us, maxUs].map(time);
}

export function describeProfile(profile: Profile): string {
  const { game, runs, warmUpTicks, resolutionUs, systems, tick, slowestTicks } = profile;
  const ranked = systems.toSorted((a, b) => b.share - a.share);
  const systemRows = ranked.map((system) => [
    system.name,
    system.phase,
    time(system.leastUs),
    ...times(system),
    `${(system.share * 100).toFixed(1)}%`,
    system.entities.toFixed(1),
  ]);
  const slowRows = slowestTicks.map((slow) => [
    `seed ${slow.seed}, tick ${slow.tick}`,
    slow.system,
    time(slow.systemUs),
    time(slow.us),
  ]);
  const header = [
    'system',
    'phase',
    'least us',
    'mean us',
    'p95 us',
    'max us',
    'share',
    'entities',
  ];
  return [
    `${game}: ${describeWorkload(profile)}, in ${runs} ${runs === 1 ? 'run' : 'runs'}\n` +
      `Warmed up for ${warmUpTicks} ticks. The clock steps by ${time(resolutionUs)} us.`,
    table([header, ...systemRows, ['whole tick', '', '', ...times(tick)]], 2),
    table([['slowest ticks', 'to blame', 'its us', 'tick us'], ...slowRows], 2),
  ].join('\n\n');
}

function percentChange(ratio: number): string {
  return Number.isFinite(ratio) ? `${ratio < 1 ? '' : '+'}${((ratio - 1) * 100).toFixed(0)}%` : '';
}

function changeRow({ name, verdict, beforeUs, afterUs, ratio = NaN }: Change): string[] {
  // A removed system's name comes from the baseline file, so it is escaped.
  return [printable(name), verdict, time(beforeUs), time(afterUs), percentChange(ratio)];
}

export function describeComparison({ drift, changes }: Comparison, baseline: Baseline): string {
  const rows = changes.filter(({ verdict }) => verdict !== 'same').map(changeRow);
  const header = ['against the baseline', 'verdict', 'before us', 'after us', 'change'];
  const marked =
    rows.length > 0 ? table([header, ...rows], 2) : 'No system changed by more than the noise.';
  const machine = baseline.fixedWorkUs
    ? `The time of fixed work changed by ${percentChange(drift)}, which is put down to the machine and allowed for.`
    : "The baseline is too old to hold the machine's speed, so no change in it is allowed for.";
  return `${marked}\n${machine}`;
}
