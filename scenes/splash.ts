import sounds from '../assets/arcade/sounds.json';
import type { Arcade } from '../src/app/arcade.ts';
import { TICKS_PER_SECOND } from '../src/engine/maths.ts';
import { el, type Child } from '../src/view/ui/dom.ts';
import { byDevice, controlsPicture } from './parts/controls-picture.ts';
import { RunScene } from './run-scene.ts';

/** Get Ready: the board and the HUD show, but nothing moves. */
export class SplashScene extends RunScene {
  private count!: HTMLElement;

  constructor(arcade: Arcade) {
    super(arcade, 'splash');
  }

  protected render(): Child[] {
    const { game, liveSession } = this.arcade;
    const { bindings } = this.arcade.controls;
    const skipPrompt = byDevice({
      keyboard: [`Press ${bindings.labelOf(bindings.keysOf('fire')[0])} to go now`],
      gamepad: ['Press A to go now'],
      touch: ['Tap to go now'],
    });
    this.count = el('p', { class: 'count', 'aria-hidden': 'true' });
    return [
      el('div', { class: 'above' }, el('h1', {}, 'Get Ready!'), this.count),
      el(
        'div',
        { class: 'below' },
        el('p', { class: 'lead' }, game.getReady?.prompt),
        controlsPicture(this.arcade),
        liveSession.setup.isRestart && el('p', { class: 'hint' }, ...skipPrompt),
      ),
      this.pauseButton(),
    ];
  }

  protected override opened(): void {
    super.opened();
    // A browser makes no click of a tap while another thumb is down.
    this.listen('pointerdown', ({ isPrimary, pointerType, target }: PointerEvent) => {
      const isSecondThumb = pointerType === 'touch' && !isPrimary;
      if (isSecondThumb && !(target as Element).closest('button')) this.onFire();
    });
    // On the window, as a touch is captured by the surface under this screen.
    this.listen('click', (event: MouseEvent) => {
      // The second half of a double click was meant for Restart.
      if (event.detail < 2 && (event.target as Element).closest('#screen')) this.onFire();
    });
  }

  protected override onFire(): void {
    if (this.arcade.liveSession.setup.isRestart) this.go();
  }

  override update(): void {
    const session = this.arcade.liveSession;
    session.countDown(this.frameMs);
    if (session.readyTicksLeft === 0) return this.afterStep(() => this.go());
    const count = String(Math.ceil(session.readyTicksLeft / TICKS_PER_SECOND));
    if (count === this.count.textContent) return;
    this.count.replaceChildren(el('span', {}, count));
    this.arcade.sound.play(sounds.count);
  }

  private go(): void {
    this.arcade.liveSession.readyTicksLeft = 0;
    this.arcade.sound.play(sounds.go);
    this.arcade.resume();
  }
}
