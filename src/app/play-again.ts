import type { GameDefinition } from '../engine/game.ts';
import { InputTape } from '../engine/replay/playback.ts';
import { Simulation } from '../engine/simulation.ts';

/** A new run of recorded inputs, as far as `lastTick`, and the last tick on which it was in play. */
export function playAgain(
  definition: GameDefinition,
  options: object,
  inputs: string,
  lastTick = Infinity,
): { simulation: Simulation; lastTickAlive: number } {
  const simulation = new Simulation(definition, options);
  const tape = new InputTape(inputs);
  let lastTickAlive = 0;
  for (let input = tape.next(); input && simulation.world.tick < lastTick; input = tape.next()) {
    simulation.step(input);
    const { world } = simulation;
    if (world.status === 'playing') lastTickAlive = world.tick;
  }
  return { simulation, lastTickAlive };
}
