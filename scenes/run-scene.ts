import type { PlaySession } from '#app/play-session';
import { restartRun } from '#app/runs';
import { type World } from '#engine';
import type { Action } from '#input/actions';
import { steersSideways } from '#view/manifest';
import { button, byId, el, type Child } from '#view/ui/dom';
import { flashText } from '#view/ui/hud';
import { showNotice } from '#view/ui/notices';
import { ScreenScene } from './screen-scene.ts';

const CONTEXT_LOST_NOTICE = 'The browser reset its graphics. Resume when the picture is back.';
const lostPadNotice = (seat: number): string =>
  `Player ${seat + 1}'s gamepad has gone away. Press a button on it, or on another, to come back.`;
const RESTART_WAIT_MS = 2000;

/** A screen on which a run is live. The run pauses when the page loses the focus, or a player their gamepad. */
export abstract class RunScene<Name extends 'splash' | 'play'> extends ScreenScene<Name> {
  private restartAskedAt = -Infinity;
  /** Whether the play area was rotated, and which world was shown, when the controls were set up. */
  private wasTurned = false;
  private controlledWorld: World | undefined;

  /** The Pause screen lies under the run in the navigator's path. */
  private readonly pause = (): void => this.arcade.navigator.goBack();

  protected abstract advance(): void;

  private get session(): PlaySession {
    return this.route.session;
  }

  protected override opened(): void {
    const { controls } = this.arcade;
    this.restartAskedAt = -Infinity;
    this.setUpControls();
    const { playerCount } = this.session.simulation.world;
    if (this.session.manifest.ignoresHeldButtons) controls.disregardHeldButtons(playerCount);
    this.onLeave(() => controls.use());

    const { pause } = this;
    for (const type of ['blur', 'orientationchange'] as const) this.listen(type, pause);
    this.listen('padlost', ({ detail: pad }) => {
      if (!controls.isInUse(pad)) return;
      if (playerCount > 1) showNotice(lostPadNotice(controls.seats.seatOf(pad)));
      pause();
    });
    this.listen('visibilitychange', () => document.hidden && pause());
    // The page gets no key event for the Esc that ends fullscreen.
    this.listen('fullscreenchange', () => document.fullscreenElement ?? pause());
    const act = (action: Action): void => {
      if (action === 'pause') pause();
      else if (action === 'restart') this.askToRestart();
      else if (action === 'fire') this.onFire();
    };
    this.listen('pad', ({ detail }) => act(detail.action));
    this.listen('keydown', (event) => {
      const action = controls.keysFor(playerCount).actionOf(event);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) act(action);
    });
  }

  override update(): void {
    const { display, viewport } = this.arcade;
    if (display.world !== this.controlledWorld) this.setUpControls();
    if (!display.canRender) showNotice(CONTEXT_LOST_NOTICE);
    // Rotating the play area also rotates the controls, so the run pauses.
    if (!display.canRender || viewport.isTurned !== this.wasTurned) {
      return this.afterFrame(this.pause);
    }
    this.advance();
  }

  protected onFire(): void {}

  /** Restarts at a second press, so that a stray one can't end a good run. */
  private askToRestart(): void {
    const isSecond = performance.now() < this.restartAskedAt + RESTART_WAIT_MS;
    this.restartAskedAt = performance.now();
    if (isSecond) restartRun(this.arcade, this.session);
    else flashText(byId('hud'), 'short-news', 'Press again to restart');
  }

  protected render(): Child {
    return button(el('span'), this.pause, {
      class: 'pause-button',
      'aria-label': 'Pause',
      tabindex: -1,
    });
  }

  /** Sets up the controls for the present leg, which may also rotate the play area. */
  private setUpControls(): void {
    const { controls, data, display, viewport } = this.arcade;
    const { leg, simulation } = this.session;
    const { playerCount } = simulation.world;
    const { buttons } = simulation.leg;
    const invertsY = leg.is3D === true && data.settings.get('invertsY');
    controls.use({ playerCount, steersSideways: steersSideways(leg), invertsY, buttons });
    this.wasTurned = viewport.isTurned;
    this.controlledWorld = display.world;
  }
}
