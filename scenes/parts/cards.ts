import type { Arcade } from '#app/arcade';
import type { PlayerData } from '#app/player-data';
import { startRun, startRunForTwo } from '#app/runs';
import { playerCountIn } from '#engine';
import { leaderboardOf, compareStats, type Leaderboard, type Result } from '#storage/results';
import { settingsOf, type Manifest } from '#view/manifest';
import { button, div, el, paragraph, picture, smallButton, span } from '#view/ui/dom';
import { medalAndScore, medalWon } from '#view/ui/medals';
import { describeBest } from '#view/ui/results';
import { leaderboardsOf } from './leaderboards.ts';

/** The large card at the top of Home, which starts the featured game in one press. */
export function featuredCard(arcade: Arcade, manifest: Manifest): HTMLElement {
  const { title, tagline, accent, card } = manifest;
  const best = bestOf(arcade.data, manifest);
  const play = button(`Play ${title}`, () => startRun(arcade, manifest), {
    class: 'button primary',
  });
  const openTopTen = (): void => {
    if (best) arcade.data.viewLeaderboard(leaderboardOf(best));
    arcade.navigator.openLandingPage(manifest);
  };
  const topTenLabel = best ? span({}, medalAndScore(manifest, best, 'Best: ')) : 'Top ten';
  const forTwo =
    arcade.data.canSeatTwo(manifest) &&
    smallButton('Two players', () => startRunForTwo(arcade, manifest));
  const startButtons = arcade.loader.canDraw(manifest)
    ? div('row', play, forTwo, smallButton(topTenLabel, openTopTen, { name: title }))
    : paragraph('needs-webgl', `${title} needs WebGL, which is off or missing in this browser.`);
  return div(
    { class: 'lead-card', role: 'group', 'aria-label': title, '--accent': accent },
    picture(card),
    div({}, el('h2', {}, title), paragraph({}, tagline), startButtons),
  );
}

/** Home's row of games. An Overdrive game is a button on the card of the game that it builds on. */
export function gameCards(arcade: Arcade): HTMLElement {
  const { playable, featured } = arcade.games;
  const cards = playable
    .filter((one) => one !== featured && !playable.some(({ id }) => id === one.overdriveOf))
    .map((one) => gameCard(arcade, one));
  return div({ class: 'cards', 'data-count': cards.length }, cards);
}

function gameCard(arcade: Arcade, manifest: Manifest): HTMLElement {
  const { id, title, tagline, accent } = manifest;
  const best = bestOf(arcade.data, manifest);
  const open = (): void => arcade.navigator.openLandingPage(manifest);
  const noScore = arcade.data.mayLackRecords ? 'Scores out of reach' : 'No score yet';
  const text = span(
    'card-text',
    el('strong', {}, title, best && medalWon(manifest, best)),
    span({}, tagline),
    span('best', best ? describeBest(manifest, leaderboardOf(best), best) : noScore),
  );
  const overdrive = arcade.games.playable.find((one) => one.overdriveOf === id);
  // The group tells a screen reader whose Overdrive button it has reached.
  return div(
    { class: 'game-card', role: 'group', 'aria-label': title, '--accent': accent },
    button([picture(manifest.card), text], open, { class: 'card', name: title }),
    overdrive && overdriveButton(arcade, overdrive),
  );
}

function overdriveButton(arcade: Arcade, manifest: Manifest): HTMLElement {
  const { title, accent } = manifest;
  const open = (): void => arcade.navigator.openLandingPage(manifest);
  const best = bestOf(arcade.data, manifest);
  const label = ['Overdrive', best && el('small', {}, medalAndScore(manifest, best))];
  const attributes = { name: title, 'data-beneath': true, '--accent': accent };
  return button(label, open, { class: 'button overdrive', ...attributes });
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
