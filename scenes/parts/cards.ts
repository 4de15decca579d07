import type { Arcade } from '#app/arcade';
import type { PlayerData } from '#app/player-data';
import { startRun, startRunForTwo } from '#app/runs';
import { playerCountIn } from '#engine';
import { leaderboardOf, compareStats, type Leaderboard, type Result } from '#storage/results';
import { settingsOf, type Manifest } from '#view/manifest';
import {
  button,
  div,
  el,
  paragraph,
  picture,
  smallButton,
  span,
  type Attributes,
} from '#view/ui/dom';
import { medalAndScore } from '#view/ui/medals';
import { leaderboardsOf } from './leaderboards.ts';

/** The large card at the top of Home, which starts the featured game in one press. */
export function featuredCard(arcade: Arcade, manifest: Manifest): HTMLElement {
  const { title, tagline, accent, card } = manifest;
  const play = button(`Play ${title}`, () => startRun(arcade, manifest), {
    class: 'button primary',
  });
  const forTwo =
    arcade.data.canSeatTwo(manifest) &&
    smallButton('Two players', () => startRunForTwo(arcade, manifest));
  const startButtons = arcade.loader.canDraw(manifest)
    ? div('row', play, forTwo, topTenButton(arcade, manifest))
    : paragraph('needs-webgl', `${title} needs WebGL, which is off or missing in this browser.`);
  return div(
    { class: 'lead-card', role: 'group', 'aria-label': title, '--accent': accent },
    picture(card),
    div({}, el('h2', {}, title), paragraph({}, tagline), startButtons),
  );
}

export function gameCards(arcade: Arcade): HTMLElement {
  const cards = arcade.games.cards.map(({ game, classic }) => gameCard(arcade, game, classic));
  return div({ class: 'cards', 'data-count': cards.length }, cards);
}

/** An Overdrive game starts at once. Any other opens its landing page, which says how to play. */
function gameCard(arcade: Arcade, manifest: Manifest, classic?: Manifest): HTMLElement {
  const { data, navigator } = arcade;
  const { title, tagline, accent, card } = manifest;
  const text = span('card-text', el('strong', {}, title), span({}, tagline));
  const open = (): void => navigator.openLandingPage(classic ?? manifest);
  const play = classic ? (): void => startRun(arcade, manifest) : open;
  // The group tells a screen reader whose buttons it has reached.
  return div(
    { class: 'game-card', role: 'group', 'aria-label': title, '--accent': accent },
    button([picture(card), text, span('play-tag', ' Play')], play, { class: 'card', name: title }),
    div(
      'row',
      (data.hasPlayed(manifest) || bestOf(data, manifest)) &&
        topTenButton(arcade, manifest, { 'data-beneath': true }),
      classic && smallButton('Classic', open, { name: classic.title, 'data-beneath': true }),
    ),
  );
}

/** Shows the best score, and opens the game's landing page at its top ten. */
function topTenButton(
  { data, navigator }: Arcade,
  manifest: Manifest,
  attributes?: Attributes,
): HTMLElement {
  const best = bestOf(data, manifest);
  const open = (): void => {
    if (best) data.viewLeaderboard(leaderboardOf(best));
    navigator.openLandingPage(manifest);
  };
  const label = best ? span({}, medalAndScore(manifest, best, 'Best: ')) : 'Top ten';
  return smallButton(label, open, { name: `${manifest.title} top ten`, ...attributes });
}

/** The best result with the player's settings and any twist, or else the best on any leaderboard. */
function bestOf(data: PlayerData, manifest: Manifest): Result | undefined {
  const next = data.leaderboardOf(manifest);
  const isAsChosen = ({ rulesVersion, options }: Leaderboard): boolean =>
    rulesVersion === next.rulesVersion &&
    playerCountIn(options) === 1 &&
    settingsOf(manifest).every(([name]) => options[name] === next.options[name]);
  const bests = leaderboardsOf(data, manifest)
    .flatMap((leaderboard) => data.records.top(leaderboard).slice(0, 1))
    .sort((a, b) => compareStats(manifest.rankBy, a.stats, b.stats));
  return bests.find((result) => isAsChosen(leaderboardOf(result))) ?? bests.at(0);
}
