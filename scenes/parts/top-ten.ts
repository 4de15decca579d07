import type { Arcade } from '#app/arcade';
import { loadCatalogue } from '#app/catalogue';
import { openEarlierDays } from '#app/earlier-days';
import { withLoadingScreen } from '#app/loading';
import { watchReplay } from '#app/replays';
import { startRun } from '#app/runs';
import { messageOf } from '#engine';
import { dailySeed } from '#storage/daily';
import { leaderboardOf, topTenKey, type Leaderboard, type Result } from '#storage/results';
import { buildOf, type Catalogue } from '#view/builds';
import { gameInfoOf, type Manifest } from '#view/manifest';
import {
  button,
  div,
  el,
  hint,
  linkButton,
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
import { describeResult, describeTopTen, pilotIn, twistOf } from '#view/ui/results';
import { buildIcons, pilotAndHeatIcons } from './build.ts';
import { describeDaily } from './daily.ts';
import { leaderboardsOf } from './leaderboards.ts';
import { medalTrack } from './medal-track.ts';
import { saveReplay } from './sharing.ts';

const TITLE_ID = 'results-title';

type Loading = Promise<Catalogue | undefined>;

/** The ten best results on each of a game's leaderboards, above buttons such as Daily run. */
export function topTenPanel(arcade: Arcade, manifest: Manifest): HTMLElement {
  const { data } = arcade;
  const all = leaderboardsOf(data, manifest);
  const keyOf = (leaderboard: Leaderboard): string => topTenKey(leaderboard, data.games);
  const inView = keyOf(data.leaderboardInView(manifest));
  const first = all.find((one) => keyOf(one) === inView) ?? data.leaderboardOf(manifest);
  // The top tens of earlier rules versions are behind one link.
  const isCurrent = (one: Leaderboard): boolean =>
    one.rulesVersion === gameInfoOf(manifest).rulesVersion;
  const leaderboards = all.filter((one) => isCurrent(one) === isCurrent(first));
  const others = all.filter((one) => !leaderboards.includes(one));
  const body = div('table');
  const footer = arcade.loader.canDraw(manifest) && div('challenges');
  const tabs = leaderboards.map((leaderboard) => {
    const choose = (): void => {
      data.viewLeaderboard(leaderboard);
      show(leaderboard);
    };
    const unnamed = { ...leaderboard, rulesVersion: gameInfoOf(manifest).rulesVersion };
    const hasOneVersion = leaderboards.every((one) => one.rulesVersion === first.rulesVersion);
    const label = describeTopTen(manifest, hasOneVersion ? unnamed : leaderboard);
    return button(label || (manifest.twists ? 'No twist' : 'Usual'), choose, { class: 'tag' });
  });
  function show(shown: Leaderboard): void {
    markPressed(tabs, leaderboards.map(keyOf).indexOf(keyOf(shown)));
    const best = data.records.top(shown).at(0);
    const medals = medalTrack(manifest, best ?? { ...shown, stats: {} });
    setChildren(body, table(arcade, manifest, shown), medals);
    if (!footer) return;
    const bestRun = best && data.records.hasReplay(best) && bestRunButtons(arcade, manifest, best);
    setChildren(footer, dailyRunButtons(arcade, manifest), bestRun);
  }
  show(first);
  const rules =
    !isCurrent(first) && tabs.length === 1 ? describeTopTen(manifest, first) : undefined;
  const title = el(
    'h2',
    { id: TITLE_ID },
    'Top ten',
    !isCurrent(first) && el('small', {}, ` ${rules ?? 'Earlier rules'}`),
  );
  const link = others.length > 0 && rulesLink(arcade, others[0], isCurrent(first));
  const hasBuilds = data.records.top(first).some(({ options }) => pilotIn(manifest, options));
  const attributes = {
    class: `panel results ${hasBuilds ? 'roomy' : ''}`,
    'aria-labelledby': TITLE_ID,
  };
  return el(
    'section',
    attributes,
    el('header', {}, title, tabs.length > 1 && tabs, link),
    body,
    footer,
  );
}

/** Goes from the current rules' top ten to those of earlier rules, or back. */
function rulesLink(
  { data, navigator }: Arcade,
  target: Leaderboard,
  isToEarlier: boolean,
): HTMLElement {
  const follow = (): void => {
    data.viewLeaderboard(target);
    navigator.refresh();
  };
  return linkButton(isToEarlier ? 'Earlier rules' : 'Current rules', follow, { name: 'rules' });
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
  const hasBuilds = pilotIn(manifest, results[0].options) !== undefined;
  const headings = [
    '#',
    ...columnsOf(manifest).map(capitalise),
    ...(hasBuilds ? ['Build'] : []),
    'Date',
    'Replay',
  ];
  // A failed download leaves the rows without their icons, and the next visit tries again.
  const loading = hasBuilds && loadCatalogue(manifest).catch(() => undefined);
  const rows = results.map((result, i) =>
    row(arcade, manifest, result, i + 1, loading && buildCell(manifest, result, loading)),
  );
  const body = el('tbody', {}, rows);
  const className = hasBuilds ? 'with-builds' : manifest.theme === 'overdrive' && 'with-medals';
  return el('table', { class: className }, tableHead(headings), body);
}

/** The pilot, the heat and any twist. The build's icons follow once the catalogue has downloaded. */
function buildCell(manifest: Manifest, result: Result, loading: Loading): HTMLElement {
  const icons = span('icons');
  void loading.then(
    (catalogue) => catalogue && setChildren(icons, buildIcons(buildOf(result, catalogue))),
  );
  const twist = twistOf(manifest, result.options);
  const parts = [
    pilotAndHeatIcons(manifest, result.options),
    icons,
    twist && el('small', {}, twist.name),
  ];
  return el('td', { class: 'held' }, div({}, parts));
}

function row(
  arcade: Arcade,
  manifest: Manifest,
  result: Result,
  place: number,
  build: Child,
): HTMLElement {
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
    build,
    el('td', { class: 'date' }, assistedTag, ` ${formatDate(result.date)}`),
    el('td', { class: 'actions' }, actions),
  ]);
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
