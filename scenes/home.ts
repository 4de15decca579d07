import icon from '../assets/arcade/icon.svg';
import type { Arcade } from '../src/app/arcade.ts';
import { openReplayFile } from '../src/app/replays.ts';
import { presentations } from '../src/view/games.ts';
import { button, el, picture, type Child } from '../src/view/ui/dom.ts';
import { MenuScene } from './menu-scene.ts';
import { gameCards, leadCard } from './parts/cards.ts';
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
      ),
      this.latestWaiting(),
      leadCard(arcade),
      gameCards(arcade),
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
    const { data, loader } = this.arcade;
    for (const result of data.scores.waiting()) {
      const presentation = presentations.find(({ id }) => id === result.game);
      if (!presentation || !loader.canDraw(presentation)) continue;
      return waitingRun(this.arcade, presentation, result, `Continue ${presentation.title}`);
    }
    return undefined;
  }
}
