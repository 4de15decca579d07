import type { ViteHotContext } from 'vite/types/hot.js';
import type { GameDefinition } from '../engine/game.ts';
import { findIn } from '../games/versions.ts';
import { linkable } from '../view/games.ts';
import { showNotice } from '../view/ui/notices.ts';
import type { Arcade } from './arcade.ts';
import { load } from './loading.ts';
import { playAgain } from './play-again.ts';
import { Play } from './play.ts';
import { newPlay, pauseAt } from './runs.ts';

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
    const session = arcade.navigator.runRoute?.session;
    if (!(session instanceof Play)) return;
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
  const { game, options, inputs } = carried;
  const presentation = linkable.find(({ id }) => id === game);
  if (!presentation) return sessionStorage.removeItem(KEY);
  arcade.workbench.set(carried.isWorkbenchOpen);
  const proceed = (definition: GameDefinition): void => {
    const whole = playAgain(definition, options, inputs);
    const hasEnded = whole.simulation.world.status === 'over';
    const { simulation } = hasEnded
      ? playAgain(definition, options, inputs, whole.lastTickAlive)
      : whole;
    // Only now: if the new code throws, the next save still finds the run.
    sessionStorage.removeItem(KEY);
    pauseAt(arcade, newPlay(arcade, presentation, simulation, { wasHelped: true }));
    const ending = hasEnded ? ', just before it now ends' : '';
    const edits = carried.wasEdited ? ' Edits were not repeated.' : '';
    showNotice(`Replayed through the new code to tick ${simulation.world.tick}${ending}.${edits}`);
  };
  load(arcade, presentation, async () => {
    const versions = await arcade.loader.load(presentation, Infinity);
    return () => proceed(findIn(versions, game));
  });
}
