import {
  createBots,
  NO_ENTITY,
  Simulation,
  type GameDefinition,
  type Inputs,
  type Options,
  type Skill,
} from '#engine';

/** Everything needed to repeat one run, whoever played it. */
export interface ScriptedRun {
  options: Options & { seed: number };
  /** The start of a replay, played before `inputs` and left out of the figures. */
  untimed?: { inputs: string; ticks: number };
  inputs: readonly Inputs[];
}

/** Lets the bot play `ticks` ticks in all, restarting with the next seed after each game over. */
export function scriptBotRuns(
  definition: GameDefinition,
  options: ScriptedRun['options'],
  ticks: number,
  skill?: Skill,
): ScriptedRun[] {
  const runs: ScriptedRun[] = [];
  for (let left = ticks; left > 0;) {
    const seed = (options.seed + runs.length) >>> 0;
    const simulation = new Simulation(definition, { ...options, seed });
    const { run } = simulation;
    if (simulation.world.player === NO_ENTITY) {
      // A scene with no player takes no input and never ends, so there is nothing to record.
      return [{ options, inputs: Array.from({ length: ticks }, () => ({})) }];
    }
    const bots = createBots(definition, { ...options, seed }, skill);
    const inputs: Inputs[] = [];
    do {
      inputs.push(bots(run.state()));
      run.step(inputs.at(-1));
    } while (--left > 0 && simulation.world.status !== 'over');
    runs.push({ options: { ...options, seed }, inputs });
  }
  return runs;
}
