import { InputTape, Simulation, Timeline, type GameDefinition } from '#engine';

/** Plays recorded inputs in a new run. `afterTick` is called at tick 0 too, and may edit the run. */
export function rerunInputs(
  definition: GameDefinition,
  options: object,
  inputs: string,
  afterTick: (timeline: Timeline) => void = () => {},
): Timeline {
  const timeline = new Timeline(new Simulation(definition, options));
  const { simulation } = timeline;
  const tape = new InputTape(inputs);
  afterTick(timeline);
  for (let input = tape.next(); input && simulation.world.status !== 'over'; input = tape.next()) {
    simulation.step(input);
    afterTick(timeline);
  }
  return timeline;
}
