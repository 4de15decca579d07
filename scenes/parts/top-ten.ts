import type { Arcade } from '#app/arcade';
import { dailyLeaderboardOf } from '#app/achievements';
import { withLoadingScreen } from '#app/loading';
import { watchReplay } from '#app/replays';
import { startRun } from '#app/runs';
import { messageOf } from '#engine';
import { dailySeed } from '#storage/daily';
import { leaderboardOf, leaderboardKey, type Leaderboard, type Result } from '#storage/results';
import { type Manifest } from '#view/manifest';
import {
  button,
  div,
  el,
  hint,
  markPressed,
  paragraph,
  setChildren,
  smallButton,
  span,
  tableHead,
  type Child,
} from '#view/ui/dom';
import {
  capitalise,
  formatDailyDate,
  formatDate,
  formatNumber,
  joinPresent,
} from '#view/ui/format';
import { medalWon } from '#view/ui/medals';
import { showNotice } from '#view/ui/notices';
import { describeLeaderboard, describeResult } from '#view/ui/results';
import { leaderboardsOf } from './leaderboards.ts';
import { medalTrack } from './medal-track.ts';
import { saveReplay } from './sharing.ts';

const TITLE_ID = 'results-title';

/** The ten best results on each of a game's leaderboards, above buttons such as Daily run. */
export function topTenPanel(arcade: Arcade, manifest: Manifest): HTMLElement {
  const { data } = arcade;
  const leaderboards = leaderboardsOf(data, manifest);
  const keys = leaderboards.map(leaderboardKey);
  const body = div('table');
  const footer = arcade.loader.canDraw(manifest) && div('challenges');
  const tabs = leaderboards.map((leaderboard) => {
    const label =
      describeLeaderboard(manifest, leaderboard) || (manifest.twists ? 'No twist' : 'Now');
    const choose = (): void => {
      data.viewLeaderboard(leaderboard);
      show(leaderboard);
    };
    return button(label, choose, { class: 'tag' });
  });
  function show(shown: Leaderboard): void {
    markPressed(tabs, keys.indexOf(leaderboardKey(shown)));
    const best = data.records.top(shown).at(0);
    const medals = medalTrack(manifest, best ?? { options: shown.options, stats: {} });
    setChildren(body, table(arcade, manifest, shown), medals);
    if (!footer) return;
    const bestRun = best && data.records.hasReplay(best) && bestRunButtons(arcade, manifest, best);
    setChildren(footer, dailyRunButton(arcade, manifest), bestRun);
  }
  const inView = leaderboardKey(data.leaderboardInView(manifest));
  show(leaderboards[keys.indexOf(inView)] ?? data.leaderboardOf(manifest));
  const header = el('header', {}, el('h2', { id: TITLE_ID }, 'Top ten'), tabs.length > 1 && tabs);
  const attributes = { class: 'panel results', 'aria-labelledby': TITLE_ID };
  return el('section', attributes, header, body, footer);
}

function columnsOf({ rankBy, extraColumns = [] }: Manifest): readonly string[] {
  return [...rankBy, ...extraColumns];
}

function table(arcade: Arcade, manifest: Manifest, leaderboard: Leaderboard): HTMLElement {
  const { records } = arcade.data;
  const results = records.top(leaderboard);
  if (results.length === 0) {
    const text = arcade.data.mayLackRecords
      ? "Any earlier results are out of reach until the browser's database answers."
      : 'No results yet. The first place is yours for the taking.';
    return paragraph('empty', text);
  }
  const headings = ['#', ...columnsOf(manifest).map(capitalise), 'Date', 'Replay'];
  const body = el('tbody', {}, ...results.map((result, i) => row(arcade, manifest, result, i + 1)));
  const hasStageColumn = manifest.theme === 'overdrive';
  return el('table', { class: hasStageColumn && 'with-medals' }, tableHead(headings), body);
}

function row(arcade: Arcade, manifest: Manifest, result: Result, place: number): HTMLElement {
  const { records, scores } = arcade.data;
  const icon = (name: string, action: () => void): Child =>
    button(el('span'), action, {
      class: `icon ${name.toLowerCase()}`,
      title: `${name} replay`,
      'aria-label': `${name} replay of number ${place}`,
    });
  const save = (): void =>
    void scores.replayOf(result).then(saveReplay, (error: unknown) => showNotice(messageOf(error)));
  const watch = (): void => watchReplay(arcade, manifest, () => scores.replayOf(result));
  const assistedTag = result.assisted && span('assisted', 'Assisted');
  const actions = records.hasReplay(result) && [icon('Watch', watch), icon('Save', save)];
  return el('tr', {}, [
    el('td', {}, String(place), medalWon(manifest, result)),
    columnsOf(manifest).map((stat) => el('td', {}, formatNumber(result.stats[stat] ?? 0))),
    el('td', { class: 'date' }, assistedTag, ` ${formatDate(result.date)}`),
    el('td', { class: 'actions' }, actions),
  ]);
}

function dailyRunButton(arcade: Arcade, manifest: Manifest): HTMLElement[] {
  const seed = dailySeed();
  const leaderboard = dailyLeaderboardOf(manifest, seed);
  const today = arcade.data.scores.todaysBest(leaderboard);
  const day = joinPresent([formatDailyDate(seed), describeLeaderboard(manifest, leaderboard)]);
  const note = today ? `Today's best: ${describeResult(manifest, today)}` : 'The same for everyone';
  return [
    smallButton('Daily run', () => startRun(arcade, manifest, { isDaily: true })),
    hint(el('b', {}, `${day} `), note),
  ];
}

function bestRunButtons(arcade: Arcade, manifest: Manifest, best: Result): Child {
  const { rulesVersion, options } = leaderboardOf(best);
  const race = (): void => startRun(arcade, manifest, { seed: best.seed, rulesVersion, options });
  return [
    manifest.hasGhost && smallButton('Race your ghost', race),
    smallButton('Share your best', () => openShareScreen(arcade, manifest, best)),
  ];
}

function openShareScreen(arcade: Arcade, manifest: Manifest, outcome: Result): void {
  withLoadingScreen(arcade, undefined, async () => {
    const replay = await arcade.data.scores.replayOf(outcome);
    return () =>
      arcade.navigator.replace({ screen: 'share', manifest, replay, outcome, isReply: false });
  });
}
