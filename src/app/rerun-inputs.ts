import { InputTape, Simulation, Timeline, type GameDefinition } from '#engine';

/** Plays recorded inputs in a new run. Also returns the last tick on which the player was alive. */
export function rerunInputs(
  definition: GameDefinition,
  options: object,
  inputs: string,
): { timeline: Timeline; lastTickAlive: number } {
  const simulation = new Simulation(definition, options);
  const timeline = new Timeline(simulation);
  const tape = new InputTape(inputs);
  let lastTickAlive = 0;
  for (let input = tape.next(); input; input = tape.next()) {
    simulation.step(input);
    const { world } = simulation;
    if (world.status === 'playing') lastTickAlive = world.tick;
  }
  return { timeline, lastTickAlive };
}
