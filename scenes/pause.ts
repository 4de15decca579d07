import type { Arcade } from '../src/app/arcade.ts';
import { restartRun } from '../src/app/runs.ts';
import type { PadCommand } from '../src/input/gamepad.ts';
import { button, el, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { fullscreenButton } from './parts/device.ts';

export class PauseScene extends MenuScene {
  constructor(arcade: Arcade) {
    super(arcade, 'pause');
  }

  protected back(): void {
    this.arcade.resume();
  }

  protected render(): Child[] {
    const { arcade } = this;
    return [
      el(
        'div',
        { class: 'panel narrow' },
        el('h1', {}, 'Paused'),
        primaryButton('Resume', () => this.back()),
        button('Restart', () => restartRun(arcade)),
        button('Settings', () => arcade.show('settings')),
        button('Quit', () => arcade.open(arcade.game)),
      ),
      fullscreenButton(),
    ];
  }

  protected override onKey(event: KeyboardEvent): void {
    // Enter presses the focused button, which is Resume unless the player chose another.
    const isPauseKey = this.arcade.controls.bindings.actionOf(event) === 'pause';
    if (!isPauseKey || event.key === 'Enter' || event.repeat) return super.onKey(event);
    event.preventDefault();
    this.back();
  }

  protected override onPad(command: PadCommand): void {
    if (command === 'pause') this.back();
    else super.onPad(command);
  }
}
