import Phaser from 'phaser';
import type { World } from '#engine';
import { type GameView } from '#view/manifest';
import type { Navigator } from './navigator.ts';
import type { Session } from './session.ts';

/** The key of the scene that draws the run. The screens' HTML lies over that scene. */
export const DISPLAY_SCENE = 'display';

/** Tracks which run is being drawn. That depends on which screen the player is on. */
export class Display {
  /** Set by the display scene, once it can render. */
  view: GameView | undefined;
  /** Lets the profiler time the view's drawing. */
  aroundDraw: ((draw: () => void) => void) | undefined;
  /** The world that the view draws. For a moment the run may already be in the next leg's world. */
  world: World | undefined;
  /** The run that is being drawn. `follow` sets it. */
  session: Session | undefined;
  /** The hash of the still run that the canvas shows, or undefined if it must be painted again. */
  private paintedHash: string | undefined;

  constructor(
    private readonly phaser: Phaser.Game,
    private readonly navigator: Navigator,
  ) {
    // The view is rebuilt once a frame, however many seeks there were.
    phaser.events.on(Phaser.Core.Events.PRE_STEP, () => this.session?.hasJumped && this.redraw());
    // A resize clears the canvas, and a browser may drop the picture of a tab that was left.
    phaser.scale.on('resize', this.repaint);
    addEventListener('focus', this.repaint);
    navigator.onChange(this.repaint);
  }

  /** Whether the screen is one on which the run's time passes. */
  get isRunning(): boolean {
    return ['splash', 'play', 'replay'].includes(this.navigator.screen);
  }

  /** Game seconds per real second: 0 whenever the run is not advancing. */
  get timeScale(): number {
    return this.session && this.isRunning && this.canRender ? this.session.timeScale : 0;
  }

  /**
   * False while the WebGL context is lost. WebGL is the first to report a loss, and Phaser is the
   * last to report the recovery, so both are asked.
   */
  get canRender(): boolean {
    const { renderer } = this.phaser;
    return !('gl' in renderer && (renderer.contextLost || renderer.gl.isContextLost()));
  }

  /** Has the next frame painted, even if the run stands still. */
  readonly repaint = (): void => {
    this.paintedHash = undefined;
  };

  /**
   * Whether the coming frame can look different from the last. Ask once a frame. The hash is what
   * tells, as the workbench and `window.arcade` can step or edit a run that stands still.
   */
  needsPainting(): boolean {
    const { session, paintedHash } = this;
    const isStill = this.timeScale === 0 && this.canRender && !session?.hasJumped;
    this.paintedHash = isStill ? (session?.simulation.run.hash() ?? '') : undefined;
    return !isStill || this.paintedHash !== paintedHash;
  }

  /** Shows the run that belongs to the present screen, if any. Call it after each navigation. */
  follow(): void {
    const route = this.navigator.runRoute;
    const hidesRun = route?.screen === 'game-over' && !route.session.manifest.loadSummary;
    const session = hidesRun ? undefined : route?.session;
    if (session === this.session) return;
    this.session = session;
    this.redraw();
  }

  /** Makes the view afresh, as after a seek or for a new leg. */
  redraw(): void {
    this.phaser.scene.stop(DISPLAY_SCENE);
    document.body.toggleAttribute('data-shows-run', this.session !== undefined);
    this.world = this.session?.simulation.world;
    if (!this.session) return;
    this.session.hasJumped = false;
    this.phaser.scene.start(DISPLAY_SCENE, { session: this.session });
  }
}
