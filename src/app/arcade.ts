import Phaser from 'phaser';
import { ArcadeError } from '../engine/errors.ts';
import { Controls } from '../input/controls.ts';
import type { Presentation } from '../view/presentation.ts';
import { Quality } from '../view/quality.ts';
import { Sound } from '../view/sound.ts';
import { byId } from '../view/ui/dom.ts';
import { showNotice } from '../view/ui/notices.ts';
import { dressPage, setMotion } from '../view/ui/theme.ts';
import { Viewport } from '../view/viewport.ts';
import { actionNames } from './action-names.ts';
import type { PlayerData } from './player-data.ts';
import type { Session } from './session.ts';
import type { Progress } from './slices.ts';
import { ViewLoader } from './view-loader.ts';
import { rememberInLink } from './visit.ts';
import { WorkbenchSwitch } from './workbench-switch.ts';

export type ScreenName =
  | 'boot'
  | 'home'
  | 'landing'
  | 'settings'
  | 'keys'
  | 'how-to'
  | 'splash'
  | 'play'
  | 'pause'
  | 'game-over'
  | 'replay-file'
  | 'replay';

/** The scene that draws the run, under Get Ready, Play and Pause. */
export const STAGE = 'stage';

const MOVING: readonly ScreenName[] = ['splash', 'play', 'replay'];

/** What the scenes share, and every way to get from one screen to another. */
export class Arcade {
  screen: ScreenName = 'boot';
  session: Session | undefined;
  readonly controls: Controls;
  readonly workbench: WorkbenchSwitch = new WorkbenchSwitch(this);
  readonly views = new ViewLoader();
  readonly sound: Sound;
  readonly viewport: Viewport;
  readonly quality: Quality;
  private chosenGame: Presentation | undefined;
  private loading: Progress | undefined;

  constructor(
    readonly phaser: Phaser.Game,
    readonly data: PlayerData,
  ) {
    const { settings } = data;
    this.controls = new Controls(
      settings,
      actionNames(),
      byId('screen'),
      byId('stick'),
      byId('thumb-buttons'),
    );
    this.sound = new Sound(() => ({
      volume: settings.get('volume'),
      musicVolume: settings.get('musicVolume'),
      muted: settings.get('muted'),
    }));
    this.viewport = new Viewport(phaser);
    this.quality = new Quality(() => data.settings.get('quality'));
  }

  get game(): Presentation {
    if (!this.chosenGame) throw new Error(`The screen "${this.screen}" needs a game.`);
    return this.chosenGame;
  }

  get liveSession(): Session {
    if (!this.session) throw new Error(`The screen "${this.screen}" needs a run.`);
    return this.session;
  }

  /** Game time for each unit of real time: 0 whenever the run stands still. */
  get pace(): number {
    return MOVING.includes(this.screen) ? this.liveSession.pace : 0;
  }

  /** Call it when a setting has changed. Those that it leaves out are read as they are needed. */
  applySettings(): void {
    setMotion(this.data.settings.get('motion'));
    this.sound.refresh();
  }

  /** Without WebGL, Phaser falls back to a renderer that draws no 3D, and says nothing. */
  canDraw(game: Presentation): boolean {
    return !game.is3D || this.phaser.renderer.type === Phaser.WEBGL;
  }

  /** Switches at once, not on Phaser's next step, so a second press finds the old screen gone. */
  show(screen: ScreenName, data: object = {}): void {
    if (this.loading) this.loading.isCancelled = true;
    this.phaser.scene.stop(this.screen);
    this.screen = screen;
    document.body.dataset.screen = screen;
    this.sound.playMusic(MOVING.includes(screen) ? this.game : undefined);
    this.phaser.scene.start(screen, data);
  }

  /** Makes `game` the one that the screens are about. */
  choose(game?: Presentation): void {
    this.dropSession();
    this.chosenGame = game;
    dressPage(game);
    rememberInLink('game', game?.id);
    if (game && this.canDraw(game)) this.views.prefetch(game);
  }

  /** Opens a game's landing page, or with no game or a tool, Home. */
  open(game?: Presentation): void {
    this.choose(game?.isTool ? undefined : game);
    this.show(this.chosenGame ? 'landing' : 'home');
  }

  /** Goes back from a replay, or from a load that came to nothing. */
  retreat(): void {
    const finished = this.session?.setup.playback ? this.session.setup.returnTo : this.session;
    if (!finished?.isOver) return this.open(this.chosenGame);
    this.session = finished;
    this.finishRun();
  }

  /**
   * Shows the loading screen until the game's view is in and `prepare` is done, then calls what
   * `prepare` returned. A refusal, such as a bad file, becomes a notice.
   */
  load(prepare: (progress: Progress) => Promise<() => void>): void {
    const game = this.chosenGame;
    if (game && !this.canDraw(game)) return this.open(game);
    const progress = { share: 0, isCancelled: false };
    this.show('boot', progress);
    this.loading = progress;
    void Promise.all([prepare(progress), game && this.views.load(game)]).then(
      ([proceed]) => progress.isCancelled || proceed(),
      (error: unknown) => {
        if (progress.isCancelled) return;
        if (!(error instanceof ArcadeError)) throw error;
        showNotice(error.message);
        this.retreat();
      },
    );
  }

  /** Puts a run on the stage, in place of any other. */
  stage(session: Session): void {
    this.dropSession();
    this.session = session;
    this.phaser.scene.start(STAGE);
  }

  resume(): void {
    this.controls.forgetTaps();
    this.liveSession.assist(this.data.settings.get('gameSpeed'));
    this.show(this.liveSession.readyTicksLeft > 0 ? 'splash' : 'play');
  }

  pause(): void {
    this.controls.releaseAll();
    this.data.scores.checkpoint(this.liveSession);
    this.show('pause');
  }

  finishRun(): void {
    this.controls.releaseAll();
    this.data.scores.settle(this.liveSession);
    this.phaser.scene.stop(STAGE);
    this.show('game-over');
  }

  dropSession(): void {
    if (this.session) this.data.scores.settle(this.session);
    this.phaser.scene.stop(STAGE);
    this.session = undefined;
  }
}
