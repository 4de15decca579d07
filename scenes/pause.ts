import type { Arcade } from '../src/app/arcade.ts';
import { quitRun, restartRun, resume } from '../src/app/runs.ts';
import type { Direction } from '../src/input/actions.ts';
import type { PadPress } from '../src/input/gamepad.ts';
import { button, el, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { fullscreenButton } from './parts/device.ts';
import { markPlayerSide } from './parts/player-side.ts';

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
        el('h1', {}, session.isPractice ? 'Practice' : 'Paused'),
        session.isPractice && el('p', { class: 'hint' }, 'It sets no record.'),
        primaryButton('Resume', () => this.back()),
        button('Restart', () => restartRun(arcade, session)),
        button('Settings', () => arcade.navigator.push({ screen: 'settings' })),
        button('Quit', () => quitRun(arcade, session)),
        fullscreenButton({}),
      ),
    ];
  }

  protected override opened(): void {
    this.update();
    super.opened();
  }

  /** The window may change shape while the run is paused. */
  override update(): void {
    markPlayerSide(this.root, this.arcade, this.route.session.simulation.world);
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
  protected override step(direction: Direction, isRepeat: boolean): void {
    if (isRepeat) this.focus(this.defaultControl());
    else super.step(direction, isRepeat);
  }
}
