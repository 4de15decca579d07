import Phaser from 'phaser';
import { createScenes } from '#scenes/index';
import { applySettings } from '#app/apply-settings';
import type { Arcade } from '#app/arcade';
import { assemble } from '#app/assemble';
import { saveRuns } from '#app/autosave';
import { refreshRecords, keepRecordsFresh, crossTabChannel } from '#app/fresh-records';
import { offerBackupIfAtRisk } from '#app/backup-offer';
import { Games } from '#app/games';
import { carryRunsAcrossReloads } from '#app/live-reload';
import { announceWhatIsNew } from '#app/announcements';
import { PlayerData } from '#app/player-data';
import { openLink } from '#app/links';
import type { ScreenName } from '#app/routes';
import { openGame } from '#app/runs';
import { keepUpToDate } from '#app/updates';
import { UrlParameters } from '#app/url-parameters';
import type { GameDefinition, Run } from '#engine';
import { holdsChallenge } from '#links/fragment';
import { defineManifest, type ManifestSpec } from '#view/define-manifest';
import { byId } from '#view/ui/dom';
import { controlsIn, nameOf } from '#view/ui/focus';
import { showNotice } from '#view/ui/notices';

declare global {
  interface Window {
    arcade: { readonly screen: ScreenName; readonly run: Run | null };
    /** From index.html. */
    showFault(cause: unknown): void;
  }
}

/** How long the first screen waits for the database, unless that screen would lack the scores. */
const RECORDS_WAIT_MS = 1000;

class Game extends Phaser.Game {
  needsPainting = (): boolean => true;

  /** Any error in a frame ends Phaser's loop, so the error dialog is shown whatever the source. */
  override step(time: number, delta: number): void {
    try {
      // A headless step does all but paint, so the canvas keeps its picture and the GPU rests.
      if (this.needsPainting()) super.step(time, delta);
      else this.headlessStep(time, delta);
    } catch (error) {
      window.showFault(error);
      throw error;
    }
  }
}

/** What `startArcade` takes. */
export interface ArcadeSpec {
  /** Each game's manifest, or just its definition. With one game, there is no Home of cards. */
  readonly games: readonly (ManifestSpec | GameDefinition)[];
  /** The name that scores and settings are saved under. By default, no other site has the same. */
  readonly storageName?: string;
}

/** Sites on one origin share their storage, so the default name is that of the page's folder. */
function defaultStorageName({ only }: Games): string {
  const folder = new URL('.', location.href).pathname;
  // A development server has one address for every project, so there the game's id is added.
  const project = import.meta.env.DEV ? (only?.id ?? '') : '';
  return `liftoff-site:${encodeURIComponent(folder + project)}`;
}

/** Starts the site, with these games. */
export function startArcade({ games: manifests, storageName }: ArcadeSpec): void {
  const games = new Games(manifests.map(defineManifest));
  const phaser = new Game({
    type: Phaser.AUTO,
    parent: 'canvas-host',
    // `Viewport` sizes the canvas. Phaser's own polling for a new size would force a page layout.
    scale: { mode: Phaser.Scale.NONE, width: 2, height: 2, resizeInterval: Infinity },
    // A CSS backdrop and no antialiasing both save work on a slow GPU. Phaser allocates room for
    // `batchSize` sprites at the start, and its default of 16,384 is far more than needed.
    render: { transparent: true, antialiasGL: false, batchSize: 2048 },
    // Menus are HTML, and a run reads the keyboard once a tick, so that it can be recorded.
    input: false,
    banner: false,
    callbacks: { postBoot: () => void recordsRead.then(() => showFirstScreen(arcade)) },
  });

  const urlParameters = new UrlParameters(location.search, games.all, showNotice);
  const name = storageName ?? games.only?.storageName ?? defaultStorageName(games);
  const data = new PlayerData(games, urlParameters, name, showNotice, () =>
    crossTabChannel?.postMessage('saved'),
  );
  const arcade = assemble(phaser, data);
  const { navigator, display } = arcade;
  phaser.needsPainting = () => display.needsPainting();
  const recordsRead = Promise.race([
    refreshRecords(arcade, urlParameters.seed),
    new Promise((giveUp) => data.mayLackRecords || setTimeout(giveUp, RECORDS_WAIT_MS)),
  ]);

  applySettings(arcade);
  keepRecordsFresh(arcade);
  announceWhatIsNew(arcade);
  saveRuns(arcade);

  window.arcade = {
    get screen() {
      return navigator.screen;
    },
    get run() {
      return navigator.runRoute?.session.simulation.run ?? null;
    },
  };
}

function showFirstScreen(arcade: Arcade): void {
  const { phaser, navigator, data } = arcade;
  const { urlParameters } = data;
  for (const scene of createScenes(arcade)) phaser.scene.add('', scene);
  // A redirect may have escaped the `#`, which leaves the challenge in the query.
  const { href } = location;
  const earlyPress = document.querySelector<HTMLElement>('[data-pressed]')?.dataset.pressed;
  openGame(arcade, urlParameters.manifest);
  if (earlyPress)
    controlsIn(byId('screen'))
      .find((one) => nameOf(one) === earlyPress)
      ?.click();
  if (holdsChallenge(href)) openLink(arcade, href);
  if (urlParameters.opensWorkbench) arcade.workbench.set(true);
  void offerBackupIfAtRisk(arcade);
  keepUpToDate(() => ['home', 'landing'].includes(navigator.screen) && !data.hasUnsaved);
  if (import.meta.hot) carryRunsAcrossReloads(arcade, import.meta.hot);
}
