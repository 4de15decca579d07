import { percentile } from '#profiler/summary';

/** What the command line passes to each part. */
export interface Settings {
  seeds: number;
  percent: number;
}

export const median = (samples: number[]): number => percentile(samples, 0.5);
export const short = (value: number): string =>
  Math.abs(value) >= 100 ? value.toFixed(0) : value.toPrecision(3);

export function show(name: string, samples: number[], unit: string): void {
  const spread = [0.25, 0.75].map((share) => short(percentile(samples, share))).join(' to ');
  console.log(`  ${name.padEnd(44)} ${short(median(samples))} ${unit} (middle half: ${spread})`);
}

export function judge(name: string, value: number, { least = -Infinity, most = Infinity }): void {
  const target = least > -Infinity ? `at least ${least}` : `at most ${most}`;
  const verdict = value >= least && value <= most ? 'met' : 'MISSED';
  console.log(`  ${name.padEnd(44)} ${short(value)}, target ${target}: ${verdict}`);
}

/** The median of the rounds' own ratios, as the two of a round were timed side by side. */
export const ratio = (these: number[], those: number[]): number =>
  median(these.map((value, round) => value / those[round]));

/** For work that repeats exactly: each step's least time over the passes, which leaves out the machine's pauses. */
export const leastOverPasses = (passes: readonly number[][]): number[] =>
  passes[0].map((_, step) => Math.min(...passes.map((pass) => pass[step])));
