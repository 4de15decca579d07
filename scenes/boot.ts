import type { Arcade } from '../src/app/arcade.ts';
import { el, type Child } from '../src/view/ui/dom.ts';
import { ScreenScene } from './screen-scene.ts';

/** Shows while a game's code and art are on their way. */
export class BootScene extends ScreenScene {
  constructor(arcade: Arcade) {
    super(arcade, 'boot');
  }

  protected render(): Child[] {
    return [el('p', { class: 'loading', role: 'status' }, 'Loading…')];
  }
}
