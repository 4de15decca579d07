import Phaser from 'phaser';
import { steersSideways } from '../src/view/presentation.ts';
import { button, el } from '../src/view/ui/dom.ts';
import { ScreenScene } from './screen-scene.ts';

/** A screen on which time passes. Anything that takes the player away pauses it. */
export abstract class RunScene extends ScreenScene {
  protected override opened(): void {
    const { controls, game, liveSession } = this.arcade;
    const { bindings } = controls;
    const { buttons } = liveSession.simulation.definition;
    controls.use({ steering: steersSideways(game) ? 'halves' : 'stick', buttons });
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => controls.use());

    const pause = (): void => this.arcade.pause();
    this.listen('blur', pause);
    this.listen('visibilitychange', () => document.hidden && pause());
    this.listen('gamepaddisconnected', pause);
    this.listen('pad', ({ detail }: WindowEventMap['pad']) => {
      if (detail === 'pause' || detail === 'unplugged') pause();
      else if (detail === 'fire') this.onFire();
    });
    this.listen('keydown', (event: KeyboardEvent) => {
      const action = bindings.actionOf(event);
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
    const element = button(el('span'), () => this.arcade.pause(), attributes);
    // A browser makes no click of a tap while another thumb is down.
    element.addEventListener('pointerup', ({ isPrimary }) => isPrimary || this.arcade.pause());
    return element;
  }
}
