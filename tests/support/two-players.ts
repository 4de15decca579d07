import { Hearts } from '#components/overdrive';
import { createBots, type Simulation } from '#engine';
import type { Run } from '#index';
import { startV2 } from './builds.ts';
import { fly } from './overdrive.ts';
import { ofKind } from './runs.ts';

// Staging a run for two.

export const startTwo = (game: string, setting = {}) => startV2(game, { ...setting, players: 2 });

export const seats = (run: Run) => ofKind(run, 'player');

export function setHearts(simulation: Simulation, seat: number, count: number) {
  simulation.editField(seats(simulation.run)[seat].id, Hearts, 'count', count);
}

/** Moves an entity to a player, or this far from them. */
export function bringTo(run: Run, seat: number, id: number, dx = 0, dy = 0) {
  const { x, y, z } = seats(run)[seat];
  run.edit(id, { x: x + dx, y: y + dy, z, vx: 0, vy: 0, vz: 0 });
}

/** Takes a player's last heart in the belt, and returns the tick's events. */
export function knockOut(simulation: Simulation, seat: number) {
  const { run } = simulation;
  setHearts(simulation, seat, 1);
  const rock = run.spawn('pebble', { x: 30, y: 30 });
  fly(run, 100);
  bringTo(run, seat, rock);
  return fly(run, 1);
}

/** Lets a bot in each seat play on, and returns their inputs. */
export function botsPlay({ run, definition, world }: Simulation, ticks: number) {
  const bots = createBots(definition, { ...world.options, seed: world.seed });
  return Array.from({ length: ticks }, () => {
    const inputs = bots(run.state());
    run.step(inputs);
    return inputs;
  });
}
