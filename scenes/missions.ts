import type { MissionProgress } from '#app/achievements';
import { startRun } from '#app/runs';
import type { Mission } from '#view/missions';
import type { Manifest } from '#view/manifest';
import type { Skin } from '#view/skins/table';
import { button, div, el, hint, quietButton, span, type Child } from '#view/ui/dom';
import { medalIcon } from '#view/ui/medals';
import { MenuScene } from './menu-scene.ts';
import { collectionButton } from './parts/collection-button.ts';
import { masthead, topBar } from './parts/header.ts';
import { missionLine } from './parts/missions.ts';
import { skinPicker } from './parts/skin-picker.ts';

function whereToDo({ needsVoyage, needsOwnGame }: Mission, voyage: Manifest | undefined): string {
  if (needsOwnGame || !voyage) return 'In this game';
  return `${needsVoyage ? 'On' : 'In this game or on'} a ${voyage.title}`;
}

/** Shows each game's next mission and medal, and the skins (on screen, "looks") to earn. */
export class MissionsScene extends MenuScene<'missions'> {
  protected render(): Child {
    const { achievements } = this.arcade.data;
    const owned = achievements.ownedSkins();
    const panels = achievements.missionProgress().map((one) => this.missionPanel(one, owned));
    const medals = this.arcade.games.playable.map((game) => game.medals && this.medal(game));
    return [
      masthead('Missions', 'Do each in one run.'),
      div('columns', panels),
      el('ul', { class: 'panel cabinet', 'aria-label': 'Medals' }, medals),
      topBar(this.arcade, collectionButton(this.arcade, quietButton)),
    ];
  }

  private missionPanel(progress: MissionProgress, owned: ReadonlySet<Skin>): HTMLElement {
    const { arcade } = this;
    const { game, next, done, total } = progress;
    const voyage = arcade.games.playable.find(({ legs }) => legs?.some(({ id }) => id === game.id));
    const gameToPlay = (next?.needsVoyage && voyage) || game;
    return el(
      'section',
      { class: 'panel track', 'aria-label': game.title, '--accent': game.accent },
      el('h2', {}, game.title),
      hint(next ? `Mission ${done + 1} of ${total}` : `All ${total} missions done`),
      next && missionLine(next, arcade.data.achievements.bestCountIn(next)),
      next && hint(whereToDo(next, voyage)),
      button('Play', () => startRun(arcade, gameToPlay), {
        class: 'button inviting',
        'aria-label': `Play ${gameToPlay.title}`,
        name: game.id,
      }),
      el('h3', {}, 'Looks'),
      skinPicker(arcade, progress, owned),
    );
  }

  private medal(game: Manifest): HTMLElement {
    const medal = this.arcade.data.achievements.medalIn(game);
    // The style sheet greys out the icon in an item that is not `won`.
    const icon = medal ? medalIcon(medal) : medalIcon('silver', 'No medal yet');
    return el('li', { class: medal && 'won' }, icon, span({}, game.title));
  }
}
