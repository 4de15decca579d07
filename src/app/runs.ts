import { ReplayError } from '../engine/replay/format.ts';
import type { PlayableReplay } from '../engine/replay/parse.ts';
import { Playback } from '../engine/replay/playback.ts';
import { Simulation } from '../engine/simulation.ts';
import { findGame, readReplay } from '../games/index.ts';
import { isDaily } from '../storage/daily.ts';
import type { Result } from '../storage/records.ts';
import { showNotice } from '../view/ui/notices.ts';
import type { Presentation } from '../view/presentation.ts';
import type { Arcade } from './arcade.ts';
import { Ghost } from './ghost.ts';
import { boardOf, randomWord, Session, type RunPlan } from './session.ts';
import { playInSlices } from './slices.ts';

// The ways to begin playing.

/** Opens a game at its landing page, or starts a tool beside the workbench. */
export function openGame(arcade: Arcade, game?: Presentation): void {
  if (!game?.isTool) return arcade.open(game);
  arcade.choose(game);
  arcade.workbench.set(true);
  startRun(arcade);
}

export function startRun(arcade: Arcade, plan: RunPlan = {}, isRestart = false): void {
  const { game, data } = arcade;
  const start = (): void => {
    arcade.dropSession();
    data.scores.closeUnfinished(game);
    if (!game.isTool) data.markPlayed(game);
    const seed = plan.seed ?? data.visit.seed ?? randomWord();
    const options = plan.options ?? data.optionsOf(game);
    const simulation = new Simulation(findGame(game.id, plan.rulesVersion), { ...options, seed });
    const ghost = ghostFor(arcade, simulation, plan.ghost);
    arcade.stage(new Session(game, simulation, { plan, isRestart, ghost }));
    arcade.resume();
  };
  if (arcade.views.isLoaded(game)) return start();
  arcade.load(async () => () => {
    start();
    if (!document.hasFocus()) arcade.pause();
  });
}

export function restartRun(arcade: Arcade): void {
  startRun(arcade, arcade.liveSession.setup.plan, true);
}

/** Plays an unfinished run up to where it was left, and pauses there. */
export function continueRun(arcade: Arcade, result: Result): void {
  const { game, data } = arcade;
  if (!data.scores.isUnfinished(game, result)) {
    showNotice('That run was finished or continued in another tab.');
    return arcade.open(game);
  }
  arcade.load(async (progress) => {
    try {
      const text = data.scores.replayOf(result);
      if (text === undefined) throw new ReplayError('There was no room to save its replay.');
      const playback = new Playback(readReplay(text));
      await playInSlices(playback, Infinity, progress);
      const { simulation } = playback;
      return () => {
        const ghost = ghostFor(arcade, simulation);
        // Restart stays on the course of a daily run or a race.
        const plan =
          isDaily(result) || ghost
            ? { seed: result.seed, rulesVersion: simulation.definition.rulesVersion }
            : undefined;
        const session = new Session(game, simulation, { ghost, plan });
        data.scores.handOver(result, session);
        arcade.stage(session);
        arcade.pause();
      };
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      data.scores.closeUnfinished(game);
      throw new ReplayError(`That run can't be continued, but its score is kept. ${error.message}`);
    }
  });
}

/** The ghost asked for, or else the player's own best on this seed. */
function ghostFor(
  arcade: Arcade,
  { world, definition }: Simulation,
  chosen?: PlayableReplay,
): Ghost | undefined {
  const { game, data } = arcade;
  if (!game.hasGhost) return undefined;
  if (chosen) return new Ghost(chosen);
  const best = data.scores.bestOnSeed(
    boardOf(game, definition.rulesVersion, world.options),
    world.seed,
  );
  const text = best && data.scores.replayOf(best);
  try {
    return text ? new Ghost(readReplay(text)) : undefined;
  } catch (error) {
    // A damaged replay is no reason not to play.
    if (error instanceof ReplayError) return undefined;
    throw error;
  }
}
