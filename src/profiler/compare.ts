import { percentile } from './summary.ts';

/** Two processes compile the same code differently, which one process's passes can't show. */
const PROCESS_NOISE = 0.4;
const PROCESS_NOISE_US = 0.1;

export interface Measured {
  name: string;
  passMeansUs: readonly number[];
}

export interface Change {
  name: string;
  verdict: 'slower' | 'faster' | 'same' | 'added' | 'removed';
  /** The system's mean in its fastest pass. */
  beforeUs?: number;
  afterUs?: number;
}

export interface Comparison {
  /** The median system's time over its time in the baseline: mostly the machine's doing. */
  drift: number;
  changes: Change[];
}

function best({ passMeansUs }: Measured): number {
  return passMeansUs.reduce((least, us) => Math.min(least, us));
}

function spread(system: Measured): number {
  return percentile(system.passMeansUs, 0.5) - best(system);
}

/** A change must exceed the noise both as measured and with the drift taken out. */
function judge(before: Measured, after: Measured, drift: number): Change['verdict'] {
  const afterUs = best(after);
  const expected = [best(before), best(before) * drift];
  const exceeds = (high: number, low: number): boolean =>
    high - low > low * PROCESS_NOISE + PROCESS_NOISE_US + spread(before) + spread(after);
  if (exceeds(afterUs, Math.max(...expected))) return 'slower';
  return exceeds(Math.min(...expected), afterUs) ? 'faster' : 'same';
}

export function compare(baseline: readonly Measured[], current: readonly Measured[]): Comparison {
  const earlier = new Map(baseline.map((system) => [system.name, system]));
  const ratios = current.flatMap((after) => {
    const before = earlier.get(after.name);
    return before && best(before) > 0 ? [best(after) / best(before)] : [];
  });
  const drift = ratios.length > 2 ? percentile(ratios, 0.5) : 1;
  const present = current.map((after): Change => {
    const before = earlier.get(after.name);
    return {
      name: after.name,
      verdict: before ? judge(before, after, drift) : 'added',
      beforeUs: before && best(before),
      afterUs: best(after),
    };
  });
  const removed = baseline
    .filter(({ name }) => !current.some((system) => system.name === name))
    .map((before): Change => ({ name: before.name, verdict: 'removed', beforeUs: best(before) }));
  return { drift, changes: [...present, ...removed] };
}
