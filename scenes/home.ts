import icon from '../assets/arcade/icon.svg';
import type { Arcade } from '../src/app/arcade.ts';
import { openReplayFile } from '../src/app/replays.ts';
import { presentations } from '../src/view/games.ts';
import type { Presentation } from '../src/view/presentation.ts';
import { button, el, picture, type Child } from '../src/view/ui/dom.ts';
import { describeBest } from '../src/view/ui/results.ts';
import { MenuScene } from './menu-scene.ts';
import { boardsOf } from './parts/boards.ts';
import { fullscreenButton } from './parts/device.ts';
import { fileButton, SMALL } from './parts/sharing.ts';
import { waitingRun } from './parts/waiting.ts';

export class HomeScene extends MenuScene<'home'> {
  constructor(arcade: Arcade) {
    super(arcade, 'home');
  }

  protected render(): Child[] {
    const { arcade } = this;
    return [
      el(
        'header',
        { class: 'masthead' },
        el('h1', {}, picture(icon), el('span', {}, 'Liftoff ', el('em', {}, 'Arcade'))),
        el('p', {}, 'Pick a game. Beat your best.'),
      ),
      this.latestWaiting(),
      el(
        'div',
        { class: 'cards', 'data-count': presentations.length },
        ...presentations.map((one) => this.card(one)),
      ),
      el(
        'div',
        { class: 'extras' },
        button('Settings', () => arcade.navigator.push({ screen: 'settings' }), SMALL),
        ...fileButton('Open a replay', (file) => openReplayFile(arcade, file)),
        fullscreenButton(SMALL),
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

  private latestWaiting(): Child {
    const { data, views } = this.arcade;
    for (const result of data.scores.waiting()) {
      const presentation = presentations.find(({ id }) => id === result.game);
      if (!presentation || !views.canDraw(presentation)) continue;
      return waitingRun(this.arcade, presentation, result, `Continue ${presentation.title}`);
    }
    return undefined;
  }

  private card(presentation: Presentation): HTMLElement {
    const { title, tagline, accent } = presentation;
    const open = (): void => this.arcade.navigator.open(presentation);
    const card = button(picture(presentation.card), open, { class: 'card', name: title });
    card.style.setProperty('--accent', accent);
    card.append(
      el(
        'span',
        { class: 'card-text' },
        el('strong', {}, title),
        el('span', {}, tagline),
        el('span', { class: 'best' }, this.bestOf(presentation)),
      ),
    );
    return card;
  }

  /** From the table of the next run, or if that is empty, from another. */
  private bestOf(presentation: Presentation): string {
    const { data } = this.arcade;
    for (const board of [data.boardOf(presentation), ...boardsOf(data, presentation).reverse()]) {
      const best = data.records.top(board).at(0);
      if (best) return describeBest(presentation, board, best);
    }
    return 'No score yet';
  }
}
