import { NO_ENTITY, Simulation, type GameDefinition, type Input, type Options } from '#engine';

/** Everything needed to repeat one run, whoever played it. */
export interface ScriptedRun {
  options: Options & { seed: number };
  /** The start of a replay, played before `inputs` and left out of the figures. */
  untimed?: { inputs: string; ticks: number };
  inputs: readonly Input[];
}

/** Lets the bot play `ticks` ticks in all, restarting with the next seed after each game over. */
export function scriptBotRuns(
  definition: GameDefinition,
  options: ScriptedRun['options'],
  ticks: number,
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
    const bot = definition.createBot(seed, definition.rules);
    const inputs: Input[] = [];
    do {
      const input = { ...bot(run.state()) };
      inputs.push(input);
      run.step(input);
    } while (--left > 0 && simulation.world.status !== 'over');
    runs.push({ options: { ...options, seed }, inputs });
  }
  return runs;
}
