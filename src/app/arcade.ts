import Phaser from 'phaser';
import { Simulation } from '../engine/simulation.ts';
import { findGame } from '../games/index.ts';
import { Keyboard } from '../input/keyboard.ts';
import type { Presentation } from '../view/presentation.ts';
import { Quality } from '../view/quality.ts';
import { Sound } from '../view/sound.ts';
import { dressPage } from '../view/ui/theme.ts';
import { Viewport } from '../view/viewport.ts';
import { randomWord, type PlayerData } from './player-data.ts';
import { Session } from './session.ts';
import { ViewLoader } from './view-loader.ts';
import { rememberGame, type Visit } from './visit.ts';
import { WorkbenchSwitch } from './workbench-switch.ts';

export type ScreenName =
  'boot' | 'home' | 'landing' | 'settings' | 'how-to' | 'splash' | 'play' | 'pause' | 'game-over';

/** The scene that draws the run, under Get Ready, Play and Pause. */
export const STAGE = 'stage';

/** What the scenes share, and every way to get from one screen to another. */
export class Arcade {
  screen: ScreenName = 'boot';
  session: Session | undefined;
  readonly keyboard = new Keyboard();
  readonly workbench: WorkbenchSwitch = new WorkbenchSwitch(this);
  readonly sound: Sound;
  readonly viewport: Viewport;
  readonly quality: Quality;
  private chosenGame: Presentation | undefined;
  private readonly views = new ViewLoader();

  constructor(
    readonly phaser: Phaser.Game,
    readonly data: PlayerData,
    private readonly visit: Visit,
  ) {
    this.sound = new Sound(() => data.settings.get('volume'));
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
    return this.screen === 'play' || this.screen === 'splash' ? this.liveSession.speed : 0;
  }

  /** Without WebGL, Phaser falls back to a renderer that draws no 3D, and says nothing. */
  canDraw(game: Presentation): boolean {
    return !game.is3D || this.phaser.renderer.type === Phaser.WEBGL;
  }

  /** Switches at once, not on Phaser's next step, so a second press finds the old screen gone. */
  show(screen: ScreenName): void {
    this.phaser.scene.stop(this.screen);
    this.screen = screen;
    document.body.dataset.screen = screen;
    this.phaser.scene.start(screen);
  }

  /** Opens a game's landing page, or with no game, Home. */
  open(game?: Presentation): void {
    this.dropSession();
    this.chosenGame = game;
    dressPage(game);
    rememberGame(game?.id);
    if (game && this.canDraw(game)) this.views.prefetch(game);
    this.show(game ? 'landing' : 'home');
  }

  startRun(): void {
    const { game } = this;
    if (!this.canDraw(game)) return this.open(game);
    const createView = this.views.loaded(game);
    if (!createView) {
      this.show('boot');
      void this.views.load(game).then(() => {
        this.startRun();
        if (!document.hasFocus()) this.pause();
      });
      return;
    }
    const isRestart = this.session !== undefined;
    this.dropSession();
    const options = { seed: this.visit.seed ?? randomWord(), ...this.data.optionsOf(game) };
    const simulation = new Simulation(findGame(game.id), options);
    this.session = new Session(game, simulation, createView, isRestart);
    this.data.markPlayed(game);
    this.phaser.scene.start(STAGE);
    this.resume();
  }

  resume(): void {
    this.keyboard.forgetTaps();
    this.show(this.liveSession.readyTicksLeft > 0 ? 'splash' : 'play');
  }

  pause(): void {
    this.keyboard.releaseAll();
    this.show('pause');
  }

  finishRun(): void {
    this.settle();
    this.phaser.scene.stop(STAGE);
    this.show('game-over');
  }

  /** Records the run as it stands. Quitting, restarting or a fault loses no score. */
  settle(): void {
    const { session } = this;
    if (!session || session.settled) return;
    session.settled = true;
    if (session.isTampered) return;
    session.place = this.data.record(session.presentation, session.simulation);
  }

  private dropSession(): void {
    this.settle();
    this.phaser.scene.stop(STAGE);
    this.session = undefined;
  }
}
