import type { ViteHotContext } from 'vite/types/hot.js';
import { refuseNotANumber } from '#check/not-a-number';
import { ArcadeError, findIn, unlessThrows } from '#engine';
import type { GameDefinition, Replay, SavedEdit, Simulation } from '#engine';
import type { Manifest } from '#view/manifest';
import { showNotice } from '#view/ui/notices';
import type { Arcade } from './arcade.ts';
import { withLoadingScreen } from './loading.ts';
import { rerunInputs } from './rerun-inputs.ts';
import { PlaySession } from './play-session.ts';
import { newPlay, openPaused } from './runs.ts';
import { ReplaySession } from './replay-session.ts';

// While developing, saving a file reloads the page. This restores the run or replay afterwards.

const KEY = 'liftoff-arcade-live-reload';

/** What is kept across the reload: a replay and its tick, or a played run's options and inputs. */
type Carried = { game: string; edits: SavedEdit[]; isWorkbenchOpen: boolean } & (
  | { replay: Replay; tick: number }
  | { options: object; inputs: string }
);

export function carryRunsAcrossReloads(arcade: Arcade, hot: ViteHotContext): void {
  hot.on('vite:beforeFullReload', () => {
    const session = arcade.navigator.runRoute?.session;
    if (!session) return;
    const { definition, world, recording, edits } = session.simulation;
    const carried: Carried = {
      game: definition.id,
      edits,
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
      const edits = new EditQueue(carried.edits);
      const place = reopen(arcade, manifest, versions, carried, edits);
      // Removed last: if the new code throws, the run is still stored for the next reload.
      sessionStorage.removeItem(KEY);
      showNotice(`Replayed through the new code to ${place}.${edits.describe()}`);
    };
  });
}

/** The edits of the run before the reload, which are made again as their ticks come. */
class EditQueue {
  private next = 0;
  private repeated = 0;

  constructor(readonly all: readonly SavedEdit[]) {}

  /** An edit may not apply to the new code, as when its entity is no longer there. */
  repeatDue(simulation: Simulation): void {
    for (; this.all[this.next]?.tick <= simulation.world.tick; this.next++) {
      const repeat = (): true => (simulation.repeatEdit(this.all[this.next]), true);
      if (unlessThrows(repeat, ArcadeError)) this.repeated++;
    }
  }

  describe(): string {
    const { length } = this.all;
    if (this.repeated === length) return length > 0 ? ' Its edits were made again.' : '';
    return ` ${length - this.repeated} of its ${length} edits could not be made again.`;
  }
}

/** Shows the run or replay again, paused. Returns text that says which tick was reached. */
function reopen(
  arcade: Arcade,
  manifest: Manifest,
  versions: readonly GameDefinition[],
  carried: Carried,
  edits: EditQueue,
): string {
  if ('replay' in carried) {
    const { replay, tick } = carried;
    const definition = findIn(versions, replay.game, replay.rulesVersion);
    const session = new ReplaySession(manifest, { replay, definition });
    session.isHeld = true;
    for (const edit of edits.all) {
      session.playback.playTo(edit.tick);
      edits.repeatDue(session.simulation);
    }
    session.seek(tick);
    arcade.navigator.openLandingPage(manifest, { screen: 'replay', session });
    return `tick ${tick}`;
  }
  const definition = findIn(
    versions,
    manifest.id,
    arcade.data.leaderboardOf(manifest).rulesVersion,
  );
  let lastTickAlive = 0;
  const timeline = rerunInputs(definition, carried.options, carried.inputs, (rerun) => {
    const { simulation } = rerun;
    if (rerun.tick > 0) refuseNotANumber(rerun);
    edits.repeatDue(simulation);
    if (simulation.world.status === 'playing') lastTickAlive = rerun.tick;
  });
  const hasEnded = timeline.simulation.world.status === 'over';
  if (hasEnded) timeline.seek(lastTickAlive);
  openPaused(arcade, newPlay(arcade, manifest, timeline, { usedTools: true }));
  return `tick ${timeline.tick}${hasEnded ? ', just before it now ends' : ''}`;
}
