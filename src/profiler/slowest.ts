import type { Play } from './plays.ts';
import { indicesOf, sum, type Summary } from './summary.ts';
import type { Timings } from './timings.ts';

const COUNT = 5;

export interface SlowTick {
  seed: number;
  tick: number;
  us: number;
  /** The system furthest above its own mean, or `(engine)` for the time between systems. */
  system: string;
  systemUs: number;
}

/**
 * `timings` holds exactly the ticks of `plays`. They are picked by `bestMs`, each tick's least time
 * in any pass, so that a pause of the machine does not pass for a slow tick.
 */
export function slowestTicks(
  timings: Timings,
  plays: readonly Play[],
  summary: Summary,
  bestMs: Float64Array,
): SlowTick[] {
  const { wholeTicks, systems, tickNumbers } = timings;
  const seeds = plays.flatMap(({ options, inputs }) => inputs.map(() => options.seed));
  const engineMeanUs = summary.tick.meanUs - sum(summary.systems.map(({ meanUs }) => meanUs));
  return indicesOf(timings, wholeTicks)
    .map((index, kept) => ({
      index,
      kept,
      seed: seeds[kept],
      us: wholeTicks.durations[index] * 1000,
    }))
    .toSorted((a, b) => bestMs[b.kept] - bestMs[a.kept])
    .slice(0, COUNT)
    .toSorted((a, b) => b.us - a.us)
    .map(({ index, seed, us }) => {
      const parts = systems.map(({ name, durations }, slot) => ({
        name,
        us: durations[index] * 1000 || 0,
        meanUs: summary.systems[slot].meanUs,
      }));
      const engineUs = us - sum(parts.map((part) => part.us));
      parts.push({ name: '(engine)', us: engineUs, meanUs: Math.max(0, engineMeanUs) });
      const [worst] = parts.toSorted((a, b) => b.us - b.meanUs - (a.us - a.meanUs));
      return { seed, tick: tickNumbers[index], us, system: worst.name, systemUs: worst.us };
    });
}
