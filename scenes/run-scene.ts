import { actionOf } from '../src/input/keyboard.ts';
import { button, el } from '../src/view/ui/dom.ts';
import { ScreenScene } from './screen-scene.ts';

/** A screen on which time passes. Anything that takes the player away pauses it. */
export abstract class RunScene extends ScreenScene {
  protected override opened(): void {
    const pause = (): void => this.arcade.pause();
    this.listen('blur', pause);
    this.listen('visibilitychange', () => document.hidden && pause());
    this.listen('keydown', (event: KeyboardEvent) => {
      const action = actionOf(event);
      if (!action) return;
      event.preventDefault();
      if (event.repeat) return;
      if (action === 'pause') pause();
      else if (action === 'fire') this.onFire();
    });
  }

  protected onFire(): void {}

  /** Phaser's own delta is smoothed, which would let the game drift from the clock. */
  protected get frameMs(): number {
    return this.game.loop.rawDelta;
  }

  protected pauseButton(): HTMLElement {
    const attributes = { class: 'pause-button', 'aria-label': 'Pause', tabindex: -1 };
    return button(el('span'), () => this.arcade.pause(), attributes);
  }
}
