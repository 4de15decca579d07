import type { Arcade } from '#app/arcade';
import { openEarlierDays } from '#app/earlier-days';
import { startRun } from '#app/runs';
import { playerCountIn } from '#engine';
import { dailySeed } from '#storage/daily';
import { leaderboardOf, topTenKey, type Leaderboard, type Result } from '#storage/results';
import { gameInfoOf, type Manifest } from '#view/manifest';
import {
  button,
  div,
  el,
  hint,
  linkButton,
  markPressed,
  setChildren,
  smallButton,
  type Child,
} from '#view/ui/dom';
import { formatDailyDate, joinPresent } from '#view/ui/format';
import { describeResult, describeTopTen, pilotIn } from '#view/ui/results';
import { describeDaily } from './daily.ts';
import { leaderboardsOf } from './leaderboards.ts';
import { medalTrack } from './medal-track.ts';
import { topTenTable } from './top-ten-table.ts';

const TITLE_ID = 'results-title';

const isCurrent = (manifest: Manifest, { rulesVersion }: Leaderboard): boolean =>
  rulesVersion === gameInfoOf(manifest).rulesVersion;

/** A game's top tens, above buttons such as Daily run. Those of earlier rules are behind a link. */
export function topTenPanel(arcade: Arcade, manifest: Manifest): HTMLElement {
  const { data } = arcade;
  const all = leaderboardsOf(data, manifest);
  const keyOf = (leaderboard: Leaderboard): string => topTenKey(leaderboard, data.games);
  const inView = keyOf(data.leaderboardInView(manifest));
  const first = all.find((one) => keyOf(one) === inView) ?? data.leaderboardOf(manifest);
  const showsCurrent = isCurrent(manifest, first);
  const leaderboards = all.filter((one) => isCurrent(manifest, one) === showsCurrent);
  const body = div('table');
  const footer = arcade.loader.canDraw(manifest) && div('challenges');
  const hasTwo = leaderboards.some(({ options }) => playerCountIn(options) > 1);
  const usualLabel = hasTwo ? 'One player' : manifest.twists ? 'No twist' : 'Usual';
  const tabs = leaderboards.map((leaderboard) => {
    const label = describeTopTen(manifest, leaderboard) || usualLabel;
    const choose = (): void => {
      data.viewLeaderboard(leaderboard);
      show(leaderboard);
    };
    return button(label, choose, { class: 'tag' });
  });
  function show(shown: Leaderboard): void {
    markPressed(tabs, leaderboards.map(keyOf).indexOf(keyOf(shown)));
    const best = data.records.top(shown).at(0);
    const medals = medalTrack(manifest, best ?? { ...shown, stats: {} });
    setChildren(body, topTenTable(arcade, manifest, shown), medals);
    if (!footer) return;
    const bestRun =
      best && data.records.hasReplay(best) && raceOwnGhostButton(arcade, manifest, best);
    setChildren(footer, dailyRunButtons(arcade, manifest), bestRun);
  }
  show(first);
  const other = all.find((one) => !leaderboards.includes(one));
  const header = el(
    'header',
    {},
    el('h2', { id: TITLE_ID }, 'Top ten'),
    (tabs.length > 1 || !showsCurrent) && tabs,
    other && rulesLink(arcade, manifest, other),
  );
  const hasBuilds = data.records.top(first).some(({ options }) => pilotIn(manifest, options));
  const className = `panel results ${hasBuilds ? 'roomy' : ''}`;
  return el('section', { class: className, 'aria-labelledby': TITLE_ID }, header, body, footer);
}

/** Goes from the current rules' top ten to those of earlier rules, or back. */
function rulesLink({ data, navigator }: Arcade, manifest: Manifest, to: Leaderboard): HTMLElement {
  const follow = (): void => {
    data.viewLeaderboard(to);
    navigator.refresh();
  };
  const label = isCurrent(manifest, to) ? 'Current rules' : 'Earlier rules';
  return linkButton(label, follow, { name: 'rules' });
}

function dailyRunButtons(arcade: Arcade, manifest: Manifest): Child {
  const { data } = arcade;
  const seed = dailySeed();
  const leaderboard = data.achievements.dailyOf(manifest, seed);
  const today = data.scores.todaysBest(leaderboard);
  const day = joinPresent([formatDailyDate(seed), describeDaily(manifest, leaderboard)]);
  const note = today ? `Today's best: ${describeResult(manifest, today)}` : 'The same for everyone';
  return [
    smallButton('Daily run', () => startRun(arcade, manifest, { isDaily: true })),
    hint(el('b', {}, `${day} `), note),
    data.hasPlayed(manifest) &&
      smallButton('Earlier days', () => openEarlierDays(arcade, manifest)),
  ];
}

function raceOwnGhostButton(arcade: Arcade, manifest: Manifest, best: Result): Child {
  const { rulesVersion, options } = leaderboardOf(best);
  const race = (): void => startRun(arcade, manifest, { seed: best.seed, rulesVersion, options });
  return manifest.hasGhost && smallButton('Race your ghost', race);
}
