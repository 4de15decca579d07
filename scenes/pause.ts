import type { Arcade } from '../src/app/arcade.ts';
import { quitRun, restartRun, resume } from '../src/app/runs.ts';
import type { PadPress } from '../src/input/gamepad.ts';
import { interpolate } from '../src/view/motion.ts';
import { button, el, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { fullscreenButton } from './parts/device.ts';

/** Keys that have a job in every menu. */
const MENU_KEY = /^(Enter| |Arrow.*)$/;

export class PauseScene extends MenuScene<'pause'> {
  constructor(arcade: Arcade) {
    super(arcade, 'pause');
  }

  protected override back(): void {
    resume(this.arcade, this.route.session);
  }

  protected render(): Child[] {
    const { arcade } = this;
    const { session } = this.route;
    return [
      el(
        'div',
        { class: 'panel narrow' },
        el('h1', {}, 'Paused'),
        primaryButton('Resume', () => this.back()),
        button('Restart', () => restartRun(arcade, session)),
        button('Settings', () => arcade.navigator.push({ screen: 'settings' })),
        button('Quit', () => quitRun(arcade, session)),
        fullscreenButton({}),
      ),
    ];
  }

  protected override opened(): void {
    this.keepClearOfPlayer();
    super.opened();
  }

  /** The window may change shape while the run is paused. */
  override update(): void {
    this.keepClearOfPlayer();
  }

  protected override onKey(event: KeyboardEvent): void {
    const { bindings, isSteering } = this.arcade.controls;
    // Enter presses the button that the player has moved to, but a held direction is no such move.
    const isChoice = event.key === 'Enter' || event.key === ' ';
    const resumes = MENU_KEY.test(event.key)
      ? isChoice && isSteering
      : bindings.actionOf(event) === 'pause';
    if (!resumes || event.repeat) return super.onKey(event);
    event.preventDefault();
    this.back();
  }

  protected override onPad(press: PadPress): void {
    const isReady = press.action === 'fire' && this.arcade.controls.isSteering;
    if (press.action === 'pause' || isReady) this.back();
    else super.onPad(press);
  }

  /** A direction that is held is the player getting ready. */
  protected override step(way: number, isRepeat: boolean): void {
    if (isRepeat) this.focus(this.defaultControl());
    else super.step(way, isRepeat);
  }

  /** Tells the style sheet which half of the window the player is in, each way. */
  private keepClearOfPlayer(): void {
    const { stage, viewport } = this.arcade;
    const { world } = this.route.session.simulation;
    const at = interpolate(world, world.player, 1);
    const { x, y } = viewport.onPage(stage.view?.project?.(at) ?? at);
    const { width, height } = this.root.getBoundingClientRect();
    // A player in the very middle must not send the menu to and fro.
    const place = `${x <= width / 2 + 2 ? 'left' : 'right'} ${y <= height / 2 + 2 ? 'top' : 'bottom'}`;
    if (this.root.dataset.player !== place) this.root.dataset.player = place;
  }
}
