import { startRun } from '#app/runs';
import { button, div, el, paragraph, primaryButton, type Child } from '#view/ui/dom';
import { MenuScene } from './menu-scene.ts';
import { controlsPicture } from './parts/controls-picture.ts';
import { legend } from './parts/legend.ts';

export class HowToScene extends MenuScene<'how-to'> {
  protected render(): Child {
    const { controls, loader } = this.arcade;
    const { manifest, howToPlay } = this.route;
    const start = primaryButton('Start', () => startRun(this.arcade, manifest));
    return div(
      'panel wide',
      el('h1', {}, 'How to play'),
      paragraph('lead', howToPlay.goal),
      controlsPicture(controls, manifest),
      legend(howToPlay),
      div('row sticky', button('Back', this.back), loader.canDraw(manifest) && start),
    );
  }
}
