import { percentile } from './summary.ts';

/** Changes under this fraction, or these microseconds, are noise: each process compiles differently. */
const NOISE = { share: 0.05, us: 0.25 };
/** The noise limits for an old baseline, which has only a mean for each timed play (pass). */
const PASS_NOISE = { share: 0.4, us: 0.25 };
/**
 * The drift is how much slower or faster the whole machine ran. This fraction of it is added to the
 * noise, as a slow machine slows systems unevenly.
 */
const UNEVEN_DRIFT = 0.3;

/** One system's times. `Profile` explains the fields. */
export interface Measured {
  name: string;
  passMeansUs: readonly number[];
  leastUs?: number;
  doubtUs?: number;
}

/** What is compared of a profile. Older baselines have no `fixedWorkUs`. */
export interface Measurement {
  systems: readonly Measured[];
  fixedWorkUs?: number;
}

export interface Change {
  name: string;
  verdict: 'slower' | 'faster' | 'same' | 'added' | 'removed';
  beforeUs?: number;
  afterUs?: number;
  /** The system's time divided by its expected time, which is the baseline's times the drift. */
  ratio?: number;
}

export interface Comparison {
  /** The fixed work's time now, divided by its time in the baseline. It is 1 if that has none. */
  drift: number;
  changes: Change[];
}

/** A system's time, and how uncertain that time is, in microseconds. */
interface Reading {
  readonly us: number;
  readonly doubtUs: number;
}

const byFastestTicks = ({ leastUs = 0, doubtUs = 0 }: Measured): Reading => ({
  us: leastUs,
  doubtUs,
});

function byFastestPass({ passMeansUs }: Measured): Reading {
  const us = passMeansUs.reduce((least, one) => Math.min(least, one));
  return { us, doubtUs: percentile(passMeansUs, 0.5) - us };
}

export function compare(
  baseline: Measurement,
  { systems: current, fixedWorkUs }: Measurement,
): Comparison {
  const hasLeastTimes = baseline.systems.every(({ leastUs }) => leastUs !== undefined);
  const [read, noise] = hasLeastTimes ? [byFastestTicks, NOISE] : [byFastestPass, PASS_NOISE];
  const earlier = new Map(baseline.systems.map((system) => [system.name, read(system)]));
  const drift = baseline.fixedWorkUs && fixedWorkUs ? fixedWorkUs / baseline.fixedWorkUs : 1;

  const present = current.map((system): Change => {
    const [{ name }, before, after] = [system, earlier.get(system.name), read(system)];
    if (!before) return { name, verdict: 'added', afterUs: after.us };
    const expected = before.us * drift;
    const share = noise.share + UNEVEN_DRIFT * Math.abs(Math.log(drift));
    const margin = Math.max(
      share * Math.min(expected, after.us),
      noise.us,
      before.doubtUs + after.doubtUs,
    );
    const gap = after.us - expected;
    const verdict = Math.abs(gap) <= margin ? 'same' : gap > 0 ? 'slower' : 'faster';
    return { name, verdict, beforeUs: before.us, afterUs: after.us, ratio: after.us / expected };
  });
  const removed = [...earlier]
    .filter(([name]) => !current.some((system) => system.name === name))
    .map(([name, { us }]): Change => ({ name, verdict: 'removed', beforeUs: us }));
  return { drift, changes: [...present, ...removed] };
}
