import type { Arcade } from '#app/arcade';
import { loadCatalogue } from '#app/catalogue';
import { watchReplay } from '#app/replays';
import type { Leaderboard, Result } from '#storage/results';
import { buildOf, type Catalogue } from '#view/builds';
import type { Manifest } from '#view/manifest';
import { button, div, el, paragraph, setChildren, span, tableHead, type Child } from '#view/ui/dom';
import { capitalise, formatDate, formatNumber } from '#view/ui/format';
import { medalWon } from '#view/ui/medals';
import { pilotIn, twistOf } from '#view/ui/results';
import { buildIcons, pilotAndHeatIcons } from './build.ts';
import { shareStoredRun } from './run-sharing.ts';

type Loading = Promise<Catalogue | undefined>;

function columnsOf({ rankBy, extraColumns = [] }: Manifest): readonly string[] {
  return [...rankBy, ...extraColumns];
}

export function topTenTable(
  arcade: Arcade,
  manifest: Manifest,
  leaderboard: Leaderboard,
): HTMLElement {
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

/** A line for each player, with any heat and twist. The builds follow once the catalogue has downloaded. */
function buildCell(manifest: Manifest, result: Result, loading: Loading): HTMLElement {
  const { options, partner } = result;
  const twist = twistOf(manifest, options);
  const lines = (partner ? [result, partner] : [result]).map((build, seat) => {
    const icons = span('icons');
    void loading.then(
      (catalogue) => catalogue && setChildren(icons, buildIcons(buildOf(build, catalogue))),
    );
    const note = twist && seat === 0 && el('small', {}, twist.name);
    return div({}, pilotAndHeatIcons(manifest, options, seat), icons, note);
  });
  return el('td', { class: 'held' }, lines);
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
  const share = (): void => shareStoredRun(arcade, manifest, result);
  const watch = (): void => watchReplay(arcade, manifest, () => scores.replayOf(result));
  const assistedTag = result.assisted && span('assisted', 'Assisted');
  const actions = records.hasReplay(result) && [icon('Watch', watch), icon('Share', share)];
  return el('tr', {}, [
    el('td', {}, String(place), medalWon(manifest, result)),
    columnsOf(manifest).map((stat) => el('td', {}, formatNumber(result.stats[stat] ?? 0))),
    build,
    el('td', { class: 'date' }, assistedTag, ` ${formatDate(result.date)}`),
    el('td', { class: 'actions' }, actions),
  ]);
}
