import type { ScriptedRun } from './scripted-run.ts';
import { mean, sum } from './summary.ts';
import type { Timings } from './timings.ts';

const TICKS_LISTED = 5;

export interface SlowTick {
  seed: number;
  tick: number;
  us: number;
  /** The system furthest above its mean on the other ticks, or `(engine)` for the time between systems. */
  system: string;
  systemUs: number;
}

/**
 * The least time that each tick took in any pass, in milliseconds. A run repeats exactly, so any
 * time over the least is noise from the machine.
 */
export class FastestTimes {
  readonly wholeTicks: Float64Array;
  /** In run order. NaN for a tick on which the system did not run. */
  readonly systems: readonly Float64Array[];

  constructor({ capacity, systems }: Timings) {
    const notYetTimed = (): Float64Array => new Float64Array(capacity).fill(Infinity);
    this.wholeTicks = notYetTimed();
    this.systems = systems.map(notYetTimed);
  }

  add(pass: Timings): void {
    const keepLeast = (least: Float64Array, durations: Float64Array): void => {
      for (let i = 0; i < pass.count; i++)
        least[i] = Math.min(least[i], durations[pass.indexOf(i)]);
    };
    keepLeast(this.wholeTicks, pass.wholeTicks.durations);
    pass.systems.forEach(({ durations }, i) => keepLeast(this.systems[i], durations));
  }

  /** Each system's mean time in microseconds, over the ticks on which the system ran. */
  meansUs(): number[] {
    return this.timesRun().map((times) => 1000 * mean(times));
  }

  totalsMs(): number[] {
    return this.timesRun().map(sum);
  }

  private timesRun(): number[][] {
    return this.systems.map((least) => Array.from(least).filter(Number.isFinite));
  }
}

/**
 * The slowest ticks of `runs`, which `timings` must cover exactly. Each tick's best time in any
 * pass is used, so that a pause of the machine is not mistaken for a slow tick.
 */
export function slowestTicks(
  timings: Timings,
  runs: readonly ScriptedRun[],
  fastest: FastestTimes,
): SlowTick[] {
  const { wholeTicks } = fastest;
  const seeds = runs.flatMap(({ options, inputs }) => inputs.map(() => options.seed));
  const systems = fastest.systems.map((least) => least.map((ms) => ms || 0));
  const engine = wholeTicks.map((ms, i) => Math.max(0, ms - sum(systems.map((one) => one[i]))));
  const names = [...timings.systems.map(({ name }) => name), '(engine)'];
  const parts = [...systems, engine];
  const totals = parts.map((part) => sum(Array.from(part)));
  return [...wholeTicks.keys()]
    .sort((a, b) => wholeTicks[b] - wholeTicks[a])
    .slice(0, TICKS_LISTED)
    .map((position) => {
      // How far a system's time on this tick is above its mean on any other ticks.
      const excess = (systemIndex: number): number =>
        parts[systemIndex][position] -
        (totals[systemIndex] - parts[systemIndex][position]) / (wholeTicks.length - 1 || 1);
      const candidates = wholeTicks.length > 1 ? parts : systems;
      const [worst] = [...candidates.keys()].sort((a, b) => excess(b) - excess(a));
      return {
        seed: seeds[position],
        tick: timings.tickAt(position),
        us: wholeTicks[position] * 1000,
        system: names[worst ?? 0],
        systemUs: parts[worst ?? 0][position] * 1000,
      };
    });
}
