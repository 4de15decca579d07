import icon from '../assets/arcade/icon.svg';
import type { Arcade } from '../src/app/arcade.ts';
import { openReplayFile } from '../src/app/replays.ts';
import { presentations } from '../src/view/games.ts';
import type { Presentation } from '../src/view/presentation.ts';
import { button, el, picture, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { fullscreenButton } from './parts/device.ts';
import { describeResult } from './parts/results.ts';
import { fileButton } from './parts/sharing.ts';

export class HomeScene extends MenuScene {
  constructor(arcade: Arcade) {
    super(arcade, 'home');
  }

  protected back(): void {}

  protected render(): Child[] {
    return [
      el(
        'header',
        { class: 'masthead' },
        el('h1', {}, picture(icon), el('span', {}, 'Liftoff ', el('em', {}, 'Arcade'))),
        el('p', {}, 'Pick a game. Beat your best.'),
      ),
      el('div', { class: 'cards' }, ...presentations.map((game) => this.card(game))),
      el(
        'div',
        { class: 'corners' },
        ...fileButton('Open a replay', (file) => openReplayFile(this.arcade, file)),
        fullscreenButton(),
      ),
    ];
  }

  protected override opened(): void {
    super.opened();
    this.listen('dragover', (event) => {
      event.preventDefault();
      this.root.classList.add('dropping');
    });
    this.listen('dragleave', () => this.root.classList.remove('dropping'));
    this.listen('drop', (event: DragEvent) => {
      event.preventDefault();
      this.root.classList.remove('dropping');
      const file = event.dataTransfer?.files[0];
      if (file) openReplayFile(this.arcade, file);
    });
  }

  private card(game: Presentation): HTMLElement {
    const { data } = this.arcade;
    const best = data.scores.top(data.boardOf(game)).at(0);
    const card = button(picture(game.card), () => this.arcade.open(game), { class: 'card' });
    card.style.setProperty('--accent', game.accent);
    card.append(
      el(
        'span',
        { class: 'card-text' },
        el('strong', {}, game.title),
        el('span', {}, game.tagline),
        el(
          'span',
          { class: 'best' },
          best ? `Best: ${describeResult(game, best)}` : 'No score yet',
        ),
      ),
    );
    return card;
  }
}
