import type { ViteHotContext } from 'vite/types/hot.js';
import { findIn, type GameDefinition, type Replay } from '#engine';
import type { Manifest } from '#view/manifest';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from './arcade.ts';
import { withLoadingScreen } from './loading.ts';
import { rerunInputs } from './rerun-inputs.ts';
import { PlaySession } from './play-session.ts';
import { newPlay, pauseAt } from './runs.ts';
import { ReplaySession } from './replay-session.ts';

// Under `npm start`, saving a file reloads the page. This restores the run or replay afterwards.

const KEY = 'liftoff-arcade-live-reload';

/** What is kept across the reload: a replay and its tick, or a played run's options and inputs. */
type Carried = { game: string; wasEdited: boolean; isWorkbenchOpen: boolean } & (
  | { replay: Replay; tick: number }
  | { options: object; inputs: string }
);

export function carryRunsAcrossReloads(arcade: Arcade, hot: ViteHotContext): void {
  hot.on('vite:beforeFullReload', () => {
    const session = arcade.navigator.runRoute?.session;
    if (!session) return;
    const { definition, world, recording, edited } = session.simulation;
    const carried: Carried = {
      game: definition.id,
      wasEdited: edited,
      isWorkbenchOpen: arcade.workbench.isOpen,
      ...(session instanceof ReplaySession
        ? { replay: session.playable.replay, tick: world.tick }
        : { options: { ...world.options, seed: world.seed }, inputs: recording.inputs() }),
    };
    sessionStorage.setItem(KEY, JSON.stringify(carried));
    if (session instanceof PlaySession) arcade.data.scores.finish(session);
  });

  const text = sessionStorage.getItem(KEY);
  if (text) resume(arcade, JSON.parse(text) as Carried);
}

function resume(arcade: Arcade, carried: Carried): void {
  const manifest = arcade.games.all.find(({ id }) => id === carried.game);
  if (!manifest) return sessionStorage.removeItem(KEY);
  arcade.workbench.set(carried.isWorkbenchOpen);
  withLoadingScreen(arcade, manifest, async () => {
    const versions = await arcade.loader.load(manifest, Infinity);
    return () => {
      const place = reopen(arcade, manifest, versions, carried);
      // Removed last: if the new code throws, the run is still stored for the next reload.
      sessionStorage.removeItem(KEY);
      const edits = carried.wasEdited ? ' Edits were not repeated.' : '';
      showNotice(`Replayed through the new code to ${place}.${edits}`);
    };
  });
}

/** Shows the run or replay again, paused. Returns text that says which tick was reached. */
function reopen(
  arcade: Arcade,
  manifest: Manifest,
  versions: readonly GameDefinition[],
  carried: Carried,
): string {
  if ('replay' in carried) {
    const { replay, tick } = carried;
    const definition = findIn(versions, replay.game, replay.rulesVersion);
    const session = new ReplaySession(manifest, { replay, definition });
    session.isHeld = true;
    session.seek(tick);
    arcade.navigator.openLandingPage(manifest, { screen: 'replay', session });
    return `tick ${tick}`;
  }
  const definition = findIn(versions, manifest.id);
  const { timeline, lastTickAlive } = rerunInputs(definition, carried.options, carried.inputs);
  const hasEnded = timeline.simulation.world.status === 'over';
  if (hasEnded) timeline.seek(lastTickAlive);
  pauseAt(arcade, newPlay(arcade, manifest, timeline, { usedTools: true }));
  return `tick ${timeline.tick}${hasEnded ? ', just before it now ends' : ''}`;
}
