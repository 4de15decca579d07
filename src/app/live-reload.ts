import type { ViteHotContext } from 'vite/types/hot.js';
import { InputTape } from '../engine/replay/playback.ts';
import { Simulation } from '../engine/simulation.ts';
import { findGame } from '../games/index.ts';
import { linkable } from '../view/games.ts';
import { showNotice } from '../view/ui/notices.ts';
import type { Arcade } from './arcade.ts';
import { Session } from './session.ts';

// Under `npm start`, saving a file reloads the page. This carries the run across.

const KEY = 'liftoff-arcade-live-reload';

interface CarriedRun {
  game: string;
  options: object;
  inputs: string;
  wasEdited: boolean;
  isWorkbenchOpen: boolean;
}

export function carryRunsAcrossReloads(arcade: Arcade, hot: ViteHotContext): void {
  hot.on('vite:beforeFullReload', () => {
    const { session } = arcade;
    if (!session || session.setup.playback) return;
    const { definition, world, recording, edited } = session.simulation;
    const carried: CarriedRun = {
      game: definition.id,
      options: { ...world.options, seed: world.seed },
      inputs: recording.inputs(),
      wasEdited: edited,
      isWorkbenchOpen: arcade.workbench.isOpen,
    };
    sessionStorage.setItem(KEY, JSON.stringify(carried));
    arcade.data.scores.settle(session);
  });

  const text = sessionStorage.getItem(KEY);
  if (text) resume(arcade, JSON.parse(text) as CarriedRun);
}

function resume(arcade: Arcade, carried: CarriedRun): void {
  const game = linkable.find(({ id }) => id === carried.game);
  if (!game) return sessionStorage.removeItem(KEY);
  arcade.choose(game);
  arcade.workbench.set(carried.isWorkbenchOpen);
  arcade.load(async () => () => {
    const whole = playThrough(carried, Infinity);
    const hasEnded = whole.simulation.world.status === 'over';
    const { simulation } = hasEnded ? playThrough(carried, whole.lastTickAlive) : whole;
    // Only now: if the new code throws, the next save still finds the run.
    sessionStorage.removeItem(KEY);
    const session = new Session(game, simulation);
    session.wasHelped = true;
    arcade.stage(session);
    arcade.pause();
    const ending = hasEnded ? ', just before it now ends' : '';
    const edits = carried.wasEdited ? ' Edits were not repeated.' : '';
    showNotice(`Replayed through the new code to tick ${simulation.world.tick}${ending}.${edits}`);
  });
}

function playThrough(
  { game, options, inputs }: CarriedRun,
  lastTick: number,
): { simulation: Simulation; lastTickAlive: number } {
  const simulation = new Simulation(findGame(game), options);
  const { world } = simulation;
  const tape = new InputTape(inputs);
  let lastTickAlive = 0;
  for (let input = tape.next(); input && world.tick < lastTick; input = tape.next()) {
    simulation.step(input);
    if (world.status === 'playing') lastTickAlive = world.tick;
  }
  return { simulation, lastTickAlive };
}
