import type Phaser from 'phaser';
import type { Arcade } from '#app/arcade';
import type { ScreenName } from '#app/routes';
import { BootScene } from './boot.ts';
import { ChallengeScene } from './challenge.ts';
import { CollectionScene } from './collection.ts';
import { EarlierDaysScene } from './earlier-days.ts';
import { GameOverScene } from './game-over.ts';
import { HomeScene } from './home.ts';
import { HowToScene } from './how-to.ts';
import { JoinScene } from './join.ts';
import { KeysScene } from './keys.ts';
import { LandingScene } from './landing.ts';
import { MissionsScene } from './missions.ts';
import { OpenLinkScene } from './open-link.ts';
import { PauseScene } from './pause.ts';
import { PlayScene } from './play.ts';
import { ReplayFileScene } from './replay-file.ts';
import { ReplayScene } from './replay.ts';
import { SettingsScene } from './settings.ts';
import { ShareScene } from './share.ts';
import { SplashScene } from './splash.ts';
import { DisplayScene } from './display.ts';
import { RivalsScene } from './rivals.ts';

const SCREENS = {
  boot: BootScene,
  home: HomeScene,
  landing: LandingScene,
  settings: SettingsScene,
  keys: KeysScene,
  join: JoinScene,
  'how-to': HowToScene,
  splash: SplashScene,
  play: PlayScene,
  pause: PauseScene,
  'game-over': GameOverScene,
  'replay-file': ReplayFileScene,
  replay: ReplayScene,
  missions: MissionsScene,
  collection: CollectionScene,
  'earlier-days': EarlierDaysScene,
  share: ShareScene,
  'open-link': OpenLinkScene,
  challenge: ChallengeScene,
  rivals: RivalsScene,
} satisfies Record<ScreenName, unknown>;

/** Phaser updates the last scene first, so the display draws after the play scene has stepped the run. */
export function createScenes(arcade: Arcade): Phaser.Scene[] {
  const screens = Object.entries(SCREENS).map(([name, Scene]) => new Scene(arcade, name));
  return [new DisplayScene(arcade), ...screens];
}
