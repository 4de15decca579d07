import icon from '#assets/arcade/icon.svg';
import { SITE_TITLE } from '#app/apply-theme';
import { div, el, picture, smallButton, span, type Child } from '#view/ui/dom';
import { MenuScene } from './menu-scene.ts';
import { backupOffer } from './parts/backup.ts';
import { gameCards, featuredCard } from './parts/cards.ts';
import { collectionButton } from './parts/collection-button.ts';
import { dailyCard } from './parts/daily.ts';
import { openButtons } from './parts/opening.ts';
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
    const [, firstWords, lastWord] = /^(.*?)(\S*)$/.exec(SITE_TITLE) ?? [];
    const hasMissions = arcade.games.playable.some((game) => game.missions || game.medals);
    return [
      masthead([picture(icon), span({}, firstWords, el('em', {}, lastWord))]),
      this.latestUnfinishedRun(),
      arcade.data.isOfferingBackup && backupOffer(arcade),
      featured && div('lead-row', featuredCard(arcade, featured), daily),
      gameCards(arcade),
      div(
        'extras',
        hasMissions && smallButton('Missions', () => navigator.push({ screen: 'missions' })),
        this.hasBegunABuild && collectionButton(arcade, smallButton),
        smallButton('Settings', () => navigator.push({ screen: 'settings' })),
        openButtons(arcade),
      ),
    ];
  }

  override update(): void {
    this.refreshCountdown?.();
  }

  /** A newcomer isn't shown the collection until perks mean something to them. */
  private get hasBegunABuild(): boolean {
    const { records, unlocks } = this.arcade.data;
    return unlocks.evolutions.length > 0 || records.current().some(({ build }) => build);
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
