import type { PlaySession } from '#app/play-session';
import { seconds, type World } from '#engine';
import type { Action } from '#input/actions';
import { steersSideways } from '#view/manifest';
import { button, div, el, type Child } from '#view/ui/dom';
import { showNotice } from '#view/ui/notices';
import { heatIn, twistOf, unusualPilotIn } from '#view/ui/results';
import { dailyLabel } from './parts/comparison.ts';
import { ScreenScene } from './screen-scene.ts';

const CONTEXT_LOST_NOTICE = 'The browser reset its graphics. Resume when the picture is back.';
const lostPadNotice = (seat: number): string =>
  `Player ${seat + 1}'s gamepad has gone away. Press a button on it, or on another, to come back.`;
const INTRO_TICKS = seconds(2.5);

/** A screen on which a run is live. The run pauses when the page loses the focus, or a player their gamepad. */
export abstract class RunScene<Name extends 'splash' | 'play'> extends ScreenScene<Name> {
  private intro!: HTMLElement;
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
    if (this.session.simulation.world.tick >= INTRO_TICKS) this.intro.remove();
  }

  protected onFire(): void {}

  /** The pause button, and a short intro with the last result, the daily date and any unusual rules. */
  protected render(): Child {
    const { manifest, simulation, setup } = this.session;
    const { options } = simulation.world;
    const pilots = new Set([0, 1].map((seat) => unusualPilotIn(manifest, options, seat)));
    const changes = [twistOf(manifest, options), ...pilots];
    const heat = heatIn(manifest, options);
    const lines = [
      setup.lastResult && `Last run: ${setup.lastResult}`,
      dailyLabel(this.session),
      ...changes.map((change) => change && `${change.name}: ${change.text}`),
      heat > 0 && `Heat ${heat}`,
    ];
    const isNew = simulation.world.tick < INTRO_TICKS;
    this.intro = div('bulletin', ...lines.map((line) => line && el('p', {}, line)));
    const attributes = { class: 'pause-button', 'aria-label': 'Pause', tabindex: -1 };
    return [isNew && this.intro, button(el('span'), this.pause, attributes)];
  }

  /** Sets up the controls for the present leg, which may also rotate the play area. */
  private setUpControls(): void {
    const { controls, display, viewport } = this.arcade;
    const { leg, simulation } = this.session;
    const { playerCount } = simulation.world;
    const { buttons } = simulation.leg;
    controls.use({ playerCount, steersSideways: steersSideways(leg), buttons });
    this.wasTurned = viewport.isTurned;
    this.controlledWorld = display.world;
  }
}
