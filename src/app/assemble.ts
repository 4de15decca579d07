import Phaser from 'phaser';
import { Controls } from '#input/controls';
import { clickWithSecondThumb } from '#input/second-thumb';
import type { TouchElements } from '#input/touch';
import { onlyOnce } from '#storage/warnings';
import { Quality } from '#view/quality';
import { Sound } from '#view/sound';
import { byId } from '#view/ui/dom';
import { showNotice } from '#view/ui/notices';
import { markZoom } from '#view/ui/zoom';
import { Viewport } from '#view/viewport';
import { actionNames } from './action-names.ts';
import type { Arcade } from './arcade.ts';
import { applyTheme } from './apply-theme.ts';
import { followHistory } from './history.ts';
import { followLegs } from './legs.ts';
import { Navigator } from './navigator.ts';
import type { PlayerData } from './player-data.ts';
import { Display } from './display.ts';
import { GameLoader } from './game-loader.ts';
import { keepScreenAwake } from './wake-lock.ts';
import { WorkbenchSwitch } from './workbench-switch.ts';

const UNUSUAL_PAD_NOTICE =
  "This gamepad's buttons may not be where the arcade expects. You can set them in Settings, under Keys.";

const touchElementsOf = (suffix: string): TouchElements => ({
  surface: byId('screen'),
  stick: byId(`stick${suffix}`),
  tray: byId(`thumb-buttons${suffix}`),
});

/** Creates the arcade's services, and connects them to each other. */
export function assemble(phaser: Phaser.Game, data: PlayerData): Arcade {
  const { settings, games } = data;
  const navigator = new Navigator(games.only);
  const viewport = new Viewport(phaser);
  const sayOnce = onlyOnce(showNotice);
  const arcade: Arcade = {
    phaser,
    games,
    data,
    navigator,
    viewport,
    display: new Display(phaser, navigator),
    loader: new GameLoader(phaser),
    quality: new Quality(() => settings.get('quality')),
    sound: new Sound(() => ({
      volume: settings.get('volume'),
      musicVolume: settings.get('musicVolume'),
      muted: settings.get('muted'),
    })),
    controls: new Controls(settings, {
      names: actionNames(games.versions),
      namesForTwo: actionNames(games.versions.filter(({ seats }) => seats === 2)),
      touchElements: {
        whole: touchElementsOf(''),
        halves: ['-left', '-right'].map(touchElementsOf),
      },
      toBoard: (direction) => viewport.toBoard(direction),
      onUnusualPad: () => sayOnce(UNUSUAL_PAD_NOTICE),
    }),
    workbench: new WorkbenchSwitch(async () => {
      const { Workbench } = await import('./workbench/index.ts');
      return (signal) => new Workbench(arcade, signal);
    }),
  };

  followHistory(arcade);
  showScreens(arcade);
  followLegs(arcade);
  clickWithSecondThumb();
  visualViewport?.addEventListener('resize', markZoom);
  markZoom();
  addEventListener('pad', () => arcade.sound.wake());
  // The lock is taken during loading too, as WebKit grants it only just after a key press or tap.
  const isRunMoving = (): boolean =>
    arcade.display.timeScale > 0 && !arcade.display.session?.isOver;
  const updateWakeLock = keepScreenAwake(() => navigator.route?.screen === 'boot' || isRunMoving());
  navigator.onChange(updateWakeLock);
  phaser.events.on(Phaser.Core.Events.PRE_STEP, (now: number) => {
    arcade.controls.gamepads.poll(now);
    updateWakeLock();
  });
  return arcade;
}

/** Keeps the scenes, the display, the page's theme and the music in step with the navigator. */
function showScreens(arcade: Arcade): void {
  const { phaser, navigator, display, loader } = arcade;
  navigator.onChange((from, dropped) => {
    const { route, screen } = navigator;
    for (const gone of dropped) if (gone.screen === 'boot') gone.progress.isCancelled = true;
    if (from) phaser.scene.stop(from.screen);
    document.body.dataset.screen = screen;
    applyTheme(arcade);
    display.follow();
    if (route?.screen === 'landing') loader.prefetch(route.manifest);
    phaser.scene.start(screen, route);
  });
}
