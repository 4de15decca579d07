import { InputTape, Simulation, type GameDefinition, type Options } from '#engine';
import { FixedWork } from './fixed-work.ts';
import { measureResolution, Timings, type Clock } from './timings.ts';
import { probeRun, entriesOfRun } from './legs.ts';
import type { ScriptedRun } from './scripted-run.ts';
import { FastestTimes, slowestTicks, type SlowTick } from './slowest.ts';
import { durationsOf, mean, sharesOf, summarise } from './summary.ts';
import type { Summary, SystemTimingStats } from './summary.ts';

const WARM_UP_TICKS = 30_000;
const WARM_UP_MS = 1000;
const MAX_PASSES = 40;
const MIN_PASSES = 3;
/** A pass is one timed play of all the runs. After `MIN_PASSES`, none starts later than this. */
const PASSES_MS = 6000;

export interface Profile extends Summary {
  game: string;
  rulesVersion: number;
  seed: number;
  options: Options;
  runs: number;
  /** The first tick that was timed. It is 1 unless only part of a replay was timed. */
  firstTick: number;
  warmUpTicks: number;
  resolutionUs: number;
  /** The time of work that never changes, which shows the machine's speed. */
  fixedWorkUs: number;
  /**
   * In microseconds. `passMeansUs` is the system's mean in each pass. `leastUs` is the mean of each
   * tick's best time in any pass, and `doubtUs` is how much the later passes lowered `leastUs`.
   */
  systems: (SystemTimingStats & { passMeansUs: number[]; leastUs: number; doubtUs: number })[];
  slowestTicks: SlowTick[];
}

function timeRun(
  definition: GameDefinition,
  run: ScriptedRun,
  timings: Timings,
  fixedWork: FixedWork,
): void {
  const { options, untimed = { inputs: '', ticks: 0 }, inputs } = run;
  const simulation = new Simulation(definition, options);
  probeRun(simulation, timings);
  // `timings` keeps only the latest ticks, so these untimed ones are overwritten.
  const tape = new InputTape(untimed.inputs);
  for (let tick = 0; tick < untimed.ticks; tick++) simulation.step(tape.next());
  for (const input of inputs) {
    simulation.step(input);
    fixedWork.time();
  }
}

/** Warms up, times the same runs several times, and reports the fastest pass. */
export function profileRuns(
  definition: GameDefinition,
  runs: readonly ScriptedRun[],
  clock: Clock,
): { profile: Profile; timings: Timings } {
  const { world } = new Simulation(definition, runs[0].options);
  const entries = entriesOfRun(definition);
  const ticks = runs.reduce((total, { inputs }) => total + inputs.length, 0);
  // `timings` holds the fastest pass so far, and each new pass is recorded in `latest`.
  let timings = new Timings(entries, ticks, clock);
  let latest = new Timings(entries, ticks, clock);

  const fixedWork = new FixedWork(ticks, clock);
  const timePass = (): void => runs.forEach((run) => timeRun(definition, run, latest, fixedWork));

  // The warm-up is timed too, as adding the probe later would make V8 optimise the code again.
  const warmUntil = clock() + WARM_UP_MS;
  do timePass();
  while (latest.total < WARM_UP_TICKS && clock() < warmUntil);
  const warmUpTicks = latest.total;

  const passes: number[][] = [];
  const fastest = new FastestTimes(timings);
  const leastSoFar: number[][] = [];
  let fastestMean = Infinity;
  const passUntil = clock() + PASSES_MS;
  while (passes.length < (clock() < passUntil ? MAX_PASSES : MIN_PASSES)) {
    timePass();
    passes.push(latest.systems.map((track) => mean(durationsOf(latest, track)) * 1000));
    fastest.add(latest);
    leastSoFar.push(fastest.meansUs());
    const tickMean = mean(durationsOf(latest, latest.wholeTicks));
    if (tickMean < fastestMean) [fastestMean, timings, latest] = [tickMean, latest, timings];
  }

  const resolutionMs = measureResolution(clock);
  const summary = summarise(timings, resolutionMs);
  const [least, halfway] = [leastSoFar[passes.length - 1], leastSoFar[passes.length >> 1]];
  const shares = sharesOf(fastest.totalsMs());
  const profile: Profile = {
    game: definition.id,
    rulesVersion: definition.rulesVersion,
    seed: runs[0].options.seed,
    options: world.options,
    runs: runs.length,
    firstTick: 1 + (runs[0].untimed?.ticks ?? 0),
    warmUpTicks,
    resolutionUs: resolutionMs * 1000,
    fixedWorkUs: fixedWork.leastUs,
    ...summary,
    systems: summary.systems.map((system, systemIndex) => ({
      ...system,
      share: shares[systemIndex],
      passMeansUs: passes.map((means) => means[systemIndex]),
      leastUs: least[systemIndex],
      doubtUs: halfway[systemIndex] - least[systemIndex],
    })),
    slowestTicks: slowestTicks(timings, runs, fastest),
  };
  return { profile, timings };
}
