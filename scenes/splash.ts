import sounds from '#assets/arcade/sounds.json';
import { TICKS_PER_SECOND } from '#engine';
import { div, el, hint, paragraph, type Child } from '#view/ui/dom';
import { byDevice, controlsPicture, padLabels } from './parts/controls-picture.ts';
import { RunScene } from './run-scene.ts';

/** The Get Ready countdown: the play area and the HUD show, but nothing moves. */
export class SplashScene extends RunScene<'splash'> {
  private count!: HTMLElement;
  private shownCount = 0;

  protected override render(): Child {
    const { manifest, simulation, setup } = this.route.session;
    const { controls } = this.arcade;
    const { playerCount } = simulation.world;
    const bindings = controls.keysFor(playerCount);
    // On a site whose games have no buttons, Fire has no keys, and a click skips the countdown.
    const key = bindings.keysOf('fire').at(0);
    const skipPrompt = byDevice({
      keyboard: [`${key ? `Press ${bindings.labels.of(key)}` : 'Click'} to go now`],
      gamepad: [`Press ${padLabels(controls, 'fire')[0]} to go now`],
      touch: ['Tap to go now'],
    });
    this.shownCount = 0;
    this.count = paragraph({ class: 'count', 'aria-hidden': 'true' });
    return [
      div('above', el('h1', {}, 'Get Ready!'), this.count),
      div(
        'below',
        paragraph('lead', manifest.getReady?.prompt),
        controlsPicture(controls, manifest, simulation.definition, playerCount),
        setup.lastResult && hint(skipPrompt),
      ),
      super.render(),
    ];
  }

  protected override opened(): void {
    super.opened();
    // A tap fires no click on plain text in iOS, or in any browser while another finger is down.
    this.listen('pointerdown', ({ pointerType, target }) => {
      const tapped = target as Element;
      const isOnBackground = tapped.closest('.screen') && !tapped.closest('button');
      if (pointerType !== 'mouse' && isOnBackground) this.onFire();
    });
    this.listen('click', ({ detail, target }) => {
      // The second half of a double click was meant for Restart.
      if (detail < 2 && (target as Element).closest('#screen')) this.onFire();
    });
  }

  protected override onFire(): void {
    if (this.route.session.setup.lastResult) this.startPlaying();
  }

  protected advance(): void {
    const { session } = this.route;
    session.countDown(this.frameMs);
    if (session.readyTicksLeft === 0) return this.afterFrame(() => this.startPlaying());
    const count = Math.ceil(session.readyTicksLeft / TICKS_PER_SECOND);
    if (count === this.shownCount) return;
    this.shownCount = count;
    this.count.replaceChildren(el('span', {}, String(count)));
    this.arcade.sound.play(sounds.count);
  }

  private startPlaying(): void {
    const { session } = this.route;
    session.readyTicksLeft = 0;
    this.arcade.sound.play(sounds.go);
    this.arcade.navigator.replace({ screen: 'play', session });
  }
}
