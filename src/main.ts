import Phaser from 'phaser';
import { scenes } from '../scenes/index.ts';
import { Arcade, type ScreenName } from './app/arcade.ts';
import { carryRunsAcrossReloads } from './app/live-reload.ts';
import { PlayerData } from './app/player-data.ts';
import { openGame } from './app/runs.ts';
import { keepUpToDate } from './app/updates.ts';
import { readVisit } from './app/visit.ts';
import type { Run } from './engine/run.ts';
import { Shelf } from './storage/shelf.ts';
import { linkable } from './view/games.ts';
import { showNotice } from './view/ui/notices.ts';

declare global {
  interface Window {
    arcade: { readonly screen: ScreenName; readonly run: Run | null };
  }
}

const phaser = new Phaser.Game({
  type: Phaser.AUTO,
  parent: 'canvas-host',
  scale: { mode: Phaser.Scale.NONE, width: 2, height: 2 },
  // The backdrop is CSS, and sprites bring their own soft edges: both spare a slow GPU.
  render: { transparent: true, antialiasGL: false },
  // Menus are HTML, the keyboard is read once a tick, and sounds are synthesised.
  input: false,
  audio: { noAudio: true },
  banner: false,
  callbacks: { postBoot: () => begin() },
});

const visit = readVisit(location.search, linkable, showNotice);
const data = new PlayerData(new Shelf(() => localStorage, showNotice), visit);
const arcade = new Arcade(phaser, data);

arcade.applySettings();
addEventListener('storage', () => {
  data.settings.reload();
  arcade.applySettings();
});
addEventListener('pad', () => arcade.sound.wake());
phaser.events.on(Phaser.Core.Events.PRE_STEP, (now: number) => arcade.controls.gamepads.poll(now));

window.arcade = {
  get screen() {
    return arcade.screen;
  },
  get run() {
    return arcade.session?.simulation.run ?? null;
  },
};

// index.html shows the fault. Nothing may go on behind it, and the score so far is kept.
addEventListener('arcade-fault', () => {
  phaser.loop.stop();
  if (arcade.session) data.scores.settle(arcade.session);
});

addEventListener('pagehide', () => {
  if (arcade.session) data.scores.checkpoint(arcade.session);
});

function begin(): void {
  for (const Scene of scenes) phaser.scene.add('', new Scene(arcade));
  openGame(arcade, visit.game);
  if (visit.profile) arcade.workbench.set(true);
  keepUpToDate(() => ['home', 'landing'].includes(arcade.screen) && !data.shelf.hasUnsaved);
  if (import.meta.hot) carryRunsAcrossReloads(arcade, import.meta.hot);
}
