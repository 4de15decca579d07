// Runs in Node and, bundled, in a browser.
import { entriesOf, Simulation, type GameDefinition } from '#engine';
import { defineSystem } from '#engine/system';
import { findGame } from '#games/index';
import { profileRuns } from '#profiler/profile';
import { scriptBotRuns } from '#profiler/scripted-run';
import { summarise, type Summary } from '#profiler/summary';
import { measureResolution, Timings } from '#profiler/timings';

const TICKS = 600;
const clock = (): number => performance.now();
const game = findGame('asteroids-overdrive', 1);
const runs = scriptBotRuns(game, { seed: 1 }, TICKS);
const result = new Float64Array(1);

function withDearSystem(steps: number): GameDefinition {
  const dear = defineSystem({
    name: 'dear',
    run() {
      for (let i = 0; i < steps; i++) result[0] = Math.sqrt(result[0] + i);
    },
  });
  return { ...game, schedule: { ...game.schedule, move: [...(game.schedule.move ?? []), dear] } };
}

/** One pass, as the workbench times a run. */
function timeOnce(definition: GameDefinition): Summary {
  const timings = new Timings(entriesOf(definition.schedule), TICKS, clock);
  for (const { options, inputs } of runs) {
    const simulation = new Simulation(definition, options);
    simulation.runner.probe = timings;
    for (const input of inputs) simulation.step(input);
  }
  return summarise(timings, measureResolution(clock));
}

const timePasses = (definition: GameDefinition): Summary =>
  profileRuns(definition, runs, clock).profile;

/** How many steps make the system five times dearer than any other. Call it on a quiet machine. */
export function findSteps(): number {
  const trialSteps = 2000;
  const { systems } = profileRuns(withDearSystem(trialSteps), runs, clock).profile;
  // A coarse clock makes least times read 0, so means are used.
  const dearest = (isOurs: boolean): number =>
    Math.max(
      ...systems.filter(({ name }) => (name === 'dear') === isOurs).map(({ meanUs }) => meanUs),
    );
  return Math.round((trialSteps * 5 * dearest(false)) / dearest(true));
}

/** In how many of the tries the dear system has the largest share. */
export function countFirsts({
  steps,
  tries,
  isWorkbench,
}: {
  steps: number;
  tries: number;
  isWorkbench: boolean;
}): number {
  const time = isWorkbench ? timeOnce : timePasses;
  const firsts = Array.from({ length: tries }, () => {
    const { systems } = time(withDearSystem(steps));
    return systems.toSorted((a, b) => b.share - a.share)[0].name;
  });
  return firsts.filter((name) => name === 'dear').length;
}
