import { Random } from '#engine/random';
import { median } from '../support/median.ts';

type Runs<Field extends string> = readonly Record<NoInfer<Field>, number>[];

export const medianOf = <Field extends string>(runs: Runs<Field>, field: Field): number =>
  median(runs.map((run) => run[field]));

export const maxOf = <Field extends string>(runs: Runs<Field>, field: Field): number =>
  Math.max(...runs.map((run) => run[field]));

export const secondsOf = (ticks: number): number => Math.round(ticks / 6) / 10;

export const percent = (share: number): number => Math.round(1000 * share) / 10;

export const percentWith = <Run>(runs: readonly Run[], holds: (run: Run) => unknown): number =>
  percent(runs.filter(holds).length / runs.length);

export const row = (name: string, ...cells: (string | number)[]): string =>
  name.padEnd(32) + cells.map((one) => `${one}`.padStart(11)).join('');

export type Shares = [name: string, share: number][];

/** How often each name comes, as a share of `total`, the commonest first. */
export function sharesOf(names: (string | number)[], total = names.length): Shares {
  const counts: Record<string, number> = {};
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1 / total;
  return Object.entries(counts).sort((a, b) => b[1] - a[1]);
}

export const listShares = (shares: Shares): string =>
  shares.map(([name, share]) => `${name} ${percent(share)}%`).join(', ');

const RESAMPLES = 400;

/** How far two medians of such samples differ by chance, 19 times in 20, as a share of the median. */
export function noiseOf(values: readonly number[]): number {
  const random = new Random(0, 'resampling');
  const resampled = (): number => median(values.map(() => values[random.below(values.length)]));
  const gaps = Array.from({ length: RESAMPLES }, () => Math.abs(resampled() - resampled()));
  return gaps.sort((a, b) => a - b)[Math.floor(0.95 * RESAMPLES)] / median([...values]);
}
