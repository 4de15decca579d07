import type { SystemTrack, Timings, Track } from './timings.ts';

export interface TimingStats {
  meanUs: number;
  p95Us: number;
  maxUs: number;
  /** p95 and max use means of this many ticks. It is 1 if the clock is fine enough for single ticks. */
  averagedOver: number;
}

export interface SystemTimingStats extends TimingStats {
  name: string;
  phase: string;
  /** The system's fraction of all systems' time, from 0 to 1, without the machine's pauses. */
  share: number;
  /** The mean number of entities that the system was given. */
  entities: number;
}

export interface Summary {
  ticks: number;
  tick: TimingStats;
  /** In run order. */
  systems: SystemTimingStats[];
}

/** With a clock resolution this fine, samples are not averaged, as that would only hide spikes. */
const FINE_CLOCK_MS = 0.001;
/** A duration must last this many clock steps to be meaningful. Shorter samples are averaged. */
const STEPS_PER_SPAN = 4;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** A percentile by the nearest-rank method. `fraction` is from 0 to 1. */
export function percentile(values: readonly number[], fraction: number): number {
  return Float64Array.from(values).toSorted()[Math.ceil(values.length * fraction) - 1] ?? 0;
}

/** The means of `count` consecutive blocks, which between them hold every value. */
function blockMeans(values: readonly number[], count: number): number[] {
  const edge = (block: number): number => Math.floor((block * values.length) / count);
  return Array.from({ length: count }, (_, i) => mean(values.slice(edge(i), edge(i + 1))));
}

/** The mean, p95 and maximum of the durations. NaN means "did not run", and is left out. */
export function timingStatsOf(durationsMs: ArrayLike<number>, resolutionMs: number): TimingStats {
  const samples = Array.from(durationsMs).filter((duration) => !Number.isNaN(duration));
  if (samples.length === 0) return { meanUs: 0, p95Us: 0, maxUs: 0, averagedOver: 1 };
  const meanMs = mean(samples);
  const needed = resolutionMs <= FINE_CLOCK_MS ? 1 : (STEPS_PER_SPAN * resolutionMs) / meanMs;
  const blocks = Math.max(1, Math.floor(samples.length / Math.max(1, Math.ceil(needed))));
  const spans = blocks === samples.length ? samples : blockMeans(samples, blocks);
  return {
    meanUs: meanMs * 1000,
    p95Us: percentile(spans, 0.95) * 1000,
    maxUs: spans.reduce((max, span) => Math.max(max, span), 0) * 1000,
    averagedOver: Math.floor(samples.length / blocks),
  };
}

/** The indices in the tracks of the kept ticks in which `track` ran, oldest first. */
export function indicesOf(timings: Timings, track: Track): number[] {
  const kept = Array.from({ length: timings.count }, (_, i) => timings.indexOf(i));
  return kept.filter((index) => !Number.isNaN(track.durations[index]));
}

export function durationsOf(timings: Timings, track: Track): number[] {
  return indicesOf(timings, track).map((index) => track.durations[index]);
}

/** Each total as a fraction of them all, or 0 if no time passed. */
export function sharesOf(totals: readonly number[]): number[] {
  const all = sum(totals);
  return totals.map((total) => (all > 0 ? total / all : 0));
}

/**
 * One pass can't tell a slow tick from a pause of the machine, so no sample counts for more than
 * the p95. The clock's step is added, as most samples of a quick system read 0 on a coarse clock.
 */
function totalWithoutPauses(durationsMs: readonly number[], resolutionMs: number): number {
  const most = percentile(durationsMs, 0.95) + resolutionMs;
  return sum(durationsMs.map((duration) => Math.min(duration, most)));
}

/** Each system's times cover the ticks in which it ran. */
export function summarise(timings: Timings, resolutionMs: number): Summary {
  const shares = sharesOf(
    timings.systems.map((track) => totalWithoutPauses(durationsOf(timings, track), resolutionMs)),
  );
  const describe = (track: SystemTrack, systemIndex: number): SystemTimingStats => ({
    name: track.name,
    phase: track.phase,
    ...timingStatsOf(durationsOf(timings, track), resolutionMs),
    share: shares[systemIndex],
    entities: mean(indicesOf(timings, track).map((index) => track.entityCounts[index])),
  });
  return {
    ticks: timings.count,
    tick: timingStatsOf(durationsOf(timings, timings.wholeTicks), resolutionMs),
    systems: timings.systems.map(describe),
  };
}

/** The stored tick on which `track` took longest, or undefined if it never ran. */
export function slowestTickOf(timings: Timings, track: Track): number | undefined {
  const { durations } = track;
  const [slowest] = indicesOf(timings, track).toSorted((a, b) => durations[b] - durations[a]);
  return slowest === undefined ? undefined : timings.tickNumbers[slowest];
}
