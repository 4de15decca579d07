import { quitRun, restartRun, resume } from '#app/runs';
import type { Direction } from '#input/actions';
import type { PadPress } from '#input/gamepad';
import { button, div, el, hint, primaryButton, type Child } from '#view/ui/dom';
import { ARROWS, MenuScene } from './menu-scene.ts';
import { buildLists, pilotHeatAndTwist } from './parts/build.ts';
import { fullscreenButton } from './parts/device.ts';
import { markPlayerSide } from './parts/player-side.ts';

export class PauseScene extends MenuScene<'pause'> {
  /** A direction pressed on Resume. It moves the focus only if it is released before it repeats. */
  private pendingStep: Direction | undefined;
  private undoSeatChange: (() => void) | undefined;

  protected override back = (): void => resume(this.arcade, this.route.session);

  protected render(): Child {
    const { arcade } = this;
    const { session } = this.route;
    const { world } = session.simulation;
    const build = arcade.loader.codeOf(session.leg)?.summarise?.(world);
    return div(
      'panel narrow',
      el('h1', {}, session.isPractice ? 'Practice' : 'Paused'),
      session.isPractice && hint('It sets no record.'),
      primaryButton('Resume', this.back),
      button('Restart', () => restartRun(arcade, session)),
      button('Settings', () => arcade.navigator.push({ screen: 'settings' })),
      world.playerCount > 1 && button('Change seats', () => this.changeSeats()),
      button('Quit', () => quitRun(arcade, session)),
      fullscreenButton(button),
      pilotHeatAndTwist(session.manifest, world.options),
      build && buildLists(build),
    );
  }

  protected override opened(): void {
    this.pendingStep = undefined;
    // The players may have backed out of the joining screen.
    this.undoSeatChange?.();
    this.undoSeatChange = undefined;
    this.update();
    super.opened();
    this.listen('keyup', ({ key }) => ARROWS[key] && this.takePendingStep());
  }

  /** Runs on every frame, as resizing the window moves the player in the picture behind. */
  override update(): void {
    markPlayerSide(this.root, this.arcade);
    // A gamepad sends no event on release, so this checks on every frame.
    if (!this.arcade.controls.isSteering) this.takePendingStep();
  }

  protected override onKey(event: KeyboardEvent): void {
    const isChoice = event.key === 'Enter' || event.key === ' ';
    const keys = this.arcade.controls.keysFor(this.route.session.simulation.world.playerCount);
    const resumes = !isChoice && keys.actionOf(event) === 'pause';
    if (!resumes || event.repeat) return super.onKey(event);
    event.preventDefault();
    this.back();
  }

  protected override onPad(press: PadPress): void {
    if (press.action === 'pause') this.back();
    else super.onPad(press);
  }

  /** A player who holds a direction is getting ready to play, so the focus stays on Resume. */
  protected override step(direction: Direction, isRepeat: boolean): void {
    const resumeButton = this.defaultControl();
    const maySteerForRun =
      document.activeElement === resumeButton && this.arcade.controls.isSteering;
    // Two directions at once are a diagonal, which is also steering and not a menu move.
    this.pendingStep = maySteerForRun && !isRepeat && !this.pendingStep ? direction : undefined;
    if (isRepeat) this.focus(resumeButton);
    else if (!maySteerForRun) super.step(direction, false);
  }

  private changeSeats(): void {
    this.undoSeatChange = this.arcade.controls.seats.clear();
    this.back();
  }

  private takePendingStep(): void {
    if (this.pendingStep) super.step(this.pendingStep, false);
    this.pendingStep = undefined;
  }
}
