import { el, quietButton, type Child } from '#view/ui/dom';
import { MenuScene } from './menu-scene.ts';

/** The loading screen. It shows while a game downloads or a replay is being checked. */
export class BootScene extends MenuScene<'boot'> {
  private bar!: HTMLProgressElement;

  /** Cancel does not get the focus, so a key that the player is still tapping can't press it. */
  protected override defaultControl(): undefined {}

  protected render(): Child {
    this.bar = el('progress', { 'aria-label': 'Loading' });
    return [el('h1', { class: 'loading' }, 'Loading…'), this.bar, quietButton('Cancel', this.back)];
  }

  override update(): void {
    const { fraction } = this.route.progress;
    if (fraction > 0) this.bar.value = fraction;
  }
}
