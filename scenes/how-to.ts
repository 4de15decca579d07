import type { Arcade } from '../src/app/arcade.ts';
import { startRun } from '../src/app/runs.ts';
import { button, el, primaryButton, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { controlsPicture } from './parts/controls-picture.ts';
import { legend } from './parts/legend.ts';

export class HowToScene extends MenuScene {
  constructor(arcade: Arcade) {
    super(arcade, 'how-to');
  }

  protected back(): void {
    this.arcade.show('landing');
  }

  protected render(): Child[] {
    const { game } = this.arcade;
    return [
      el(
        'div',
        { class: 'panel wide' },
        el('h1', {}, 'How to play'),
        el('p', { class: 'lead' }, game.goal),
        controlsPicture(this.arcade),
        legend(game),
        el(
          'div',
          { class: 'row' },
          button('Back', () => this.back()),
          this.arcade.canDraw(game) && primaryButton('Start', () => startRun(this.arcade)),
        ),
      ),
    ];
  }
}
