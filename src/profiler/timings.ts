import type { Probe, ScheduleEntry } from '#engine';

/** Milliseconds, as `performance.now` gives them. */
export type Clock = () => number;

/** The timings of one system, or of entire ticks, with an element per tick. In milliseconds. */
export interface Track {
  readonly starts: Float64Array;
  /** NaN for a tick in which the system did not run. */
  readonly durations: Float64Array;
  /** How many entities the system was given, or for entire ticks, how many the world held. */
  readonly entityCounts: Int32Array;
}

export interface SystemTrack extends Track {
  readonly name: string;
  readonly phase: string;
}

/** Keeps the timings of the last `capacity` ticks. It allocates nothing while it records. */
export class Timings implements Probe {
  /** In run order. */
  readonly systems: readonly SystemTrack[];
  readonly wholeTicks: Track;
  readonly tickNumbers: Int32Array;
  /** Ticks recorded, including the oldest, which are no longer kept. */
  total = 0;
  /** How many ticks are kept. */
  count = 0;

  constructor(
    entries: readonly ScheduleEntry[],
    readonly capacity: number,
    readonly now: Clock,
  ) {
    // One spare element holds the tick in progress.
    const length = capacity + 1;
    const track = (): Track => ({
      starts: new Float64Array(length),
      durations: new Float64Array(length).fill(NaN),
      entityCounts: new Int32Array(length),
    });
    this.systems = entries.map(({ system, phase }) => ({ name: system.name, phase, ...track() }));
    this.wholeTicks = track();
    this.tickNumbers = new Int32Array(length);
  }

  /** The index in the tracks of a kept tick: 0 is the oldest and `count - 1` the newest. */
  indexOf(kept: number): number {
    return (this.total - this.count + kept) % (this.capacity + 1);
  }

  /** The number of a kept tick, counted as for `indexOf`. */
  tickAt(kept: number): number {
    return this.tickNumbers[this.indexOf(kept)];
  }

  system(systemIndex: number, start: number, end: number, entityCount: number): void {
    this.record(this.systems[systemIndex], start, end, entityCount);
  }

  tick(tick: number, start: number, end: number, entityCount: number): void {
    this.record(this.wholeTicks, start, end, entityCount);
    this.tickNumbers[this.indexOf(this.count)] = tick;
    this.total++;
    this.count = Math.min(this.count + 1, this.capacity);
    this.clearNext();
  }

  /** Drops the ticks after `tick`, and returns how many were dropped. */
  forgetAfter(tick: number): number {
    const before = this.count;
    while (this.count > 0 && this.tickAt(this.count - 1) > tick) {
      this.total--;
      this.count--;
      this.clearNext();
    }
    return before - this.count;
  }

  private record(track: Track, start: number, end: number, entityCount: number): void {
    const index = this.indexOf(this.count);
    track.starts[index] = start;
    track.durations[index] = end - start;
    track.entityCounts[index] = entityCount;
  }

  private clearNext(): void {
    const next = this.indexOf(this.count);
    for (const { durations } of this.systems) durations[next] = NaN;
  }
}

const STEPS_TO_SAMPLE = 9;
const MAX_READS = 500_000;

/** The smallest step the clock takes, in milliseconds, or Infinity if it does not move. */
export function measureResolution(clock: Clock): number {
  let smallest = Infinity;
  let previous = clock();
  for (let reads = 0, steps = 0; reads < MAX_READS && steps < STEPS_TO_SAMPLE; reads++) {
    const now = clock();
    if (now > previous) {
      smallest = Math.min(smallest, now - previous);
      steps++;
    }
    previous = now;
  }
  return smallest;
}
