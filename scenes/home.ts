import icon from '#assets/arcade/icon.svg';
import { openLink, openReplayFile } from '#app/replays';
import { holdsLink } from '#links/fragment';
import { div, el, picture, smallButton, span, type Child } from '#view/ui/dom';
import { MenuScene } from './menu-scene.ts';
import { backupOffer } from './parts/backup.ts';
import { gameCards, featuredCard } from './parts/cards.ts';
import { dailyCard } from './parts/daily.ts';
import { fullscreenButton } from './parts/device.ts';
import { fileButton } from './parts/sharing.ts';
import { continueButtons } from './parts/continue-buttons.ts';
import { masthead } from './parts/header.ts';

export class HomeScene extends MenuScene<'home'> {
  private refreshCountdown: (() => void) | undefined;

  protected render(): Child {
    const { arcade } = this;
    const { navigator, loader } = arcade;
    const { featured } = arcade.games;
    const hasDaily = featured && loader.canDraw(featured);
    const [daily, refreshCountdown] = hasDaily ? dailyCard(arcade, featured) : [];
    this.refreshCountdown = refreshCountdown;
    return [
      masthead([picture(icon), span({}, 'Liftoff ', el('em', {}, 'Arcade'))]),
      this.latestUnfinishedRun(),
      arcade.data.isOfferingBackup && backupOffer(arcade),
      featured && div('lead-row', featuredCard(arcade, featured), daily),
      gameCards(arcade),
      div(
        'extras',
        smallButton('Missions', () => navigator.push({ screen: 'missions' })),
        smallButton('Settings', () => navigator.push({ screen: 'settings' })),
        fileButton('Open a replay', (file) => openReplayFile(arcade, file)),
        smallButton('Open a link', () => navigator.push({ screen: 'open-link' })),
        fullscreenButton(smallButton),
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
    this.listen('drop', (event) => {
      event.preventDefault();
      this.root.classList.remove('dropping');
      const file = event.dataTransfer?.files[0];
      if (file) openReplayFile(this.arcade, file);
      else this.openLinkIn(event.dataTransfer);
    });
    this.listen('paste', (event) => this.openLinkIn(event.clipboardData));
  }

  override update(): void {
    this.refreshCountdown?.();
  }

  private openLinkIn(data: DataTransfer | null): void {
    const text = data?.getData('text/plain') ?? '';
    if (holdsLink(text)) openLink(this.arcade, text);
  }

  private latestUnfinishedRun(): Child {
    const { data, games, loader } = this.arcade;
    for (const result of data.scores.unfinished()) {
      const manifest = games.find(result.game);
      if (!manifest || !loader.canDraw(manifest)) continue;
      return continueButtons(this.arcade, manifest, result, `Continue ${manifest.title}`);
    }
    return undefined;
  }
}
