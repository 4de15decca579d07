import type { Arcade } from '#app/arcade';
import { dailyLeaderboardOf } from '#app/achievements';
import { startRace } from '#app/races';
import { watchReplay } from '#app/replays';
import { isOwn } from '#app/rivals';
import { dailySeed, isDaily, startOfDay } from '#storage/daily';
import { leaderboardKey } from '#storage/results';
import type { Course, CourseRun } from '#storage/rival-store';
import type { Manifest } from '#view/manifest';
import { el, smallButton, span, tableHead, type Child } from '#view/ui/dom';
import { formatDailyDate, formatNumber, joinPresent } from '#view/ui/format';
import { describeLeaderboard } from '#view/ui/results';
import { rivalName } from './verdict.ts';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Readonly<Partial<Record<string, string>>> = { one: 'st', two: 'nd', few: 'rd' };

/** Equal scores share a place. */
const placeIn = (table: readonly CourseRun[], { score }: CourseRun): number =>
  1 + table.filter((one) => one.score > score).length;

/** As in "2nd of 3", or before the player has a score there, "2 to beat". */
export function describeStanding(table: readonly CourseRun[]): string {
  const own = table.find(isOwn);
  if (!own) return `${table.length} to beat`;
  const place = placeIn(table, own);
  return `${place}${ENDINGS[ORDINALS.select(place)] ?? 'th'} of ${table.length}`;
}

/** As in "Daily run, 1 Jan 2027 · Owl, Glass" or "Seed 7 · Hard". */
export function describeCourse(manifest: Manifest, course: Course): string {
  const { seed, rulesVersion } = course;
  const isDays =
    seed <= dailySeed() + 10_000 &&
    isDaily({ seed, date: startOfDay(seed) }) &&
    leaderboardKey(course) === leaderboardKey(dailyLeaderboardOf(manifest, seed, rulesVersion));
  const name = isDays ? `Daily run, ${formatDailyDate(seed)}` : `Seed ${seed}`;
  return joinPresent([name, describeLeaderboard(manifest, course)]);
}

/** The player and their friends on one course. */
export function courseTable(
  arcade: Arcade,
  manifest: Manifest,
  table: readonly CourseRun[],
): HTMLElement {
  const rows = table.map((run) => {
    const place = placeIn(table, run);
    const source = arcade.loader.canDraw(manifest) ? arcade.data.rivals.sourceOf(run) : undefined;
    const action = (label: string, act: () => void): Child =>
      smallButton(label, act, {
        name: `${label} ${run.id}`,
        'aria-label': `${label} ${run.name ?? 'your run'}`,
      });
    return el('tr', { class: isOwn(run) && 'own' }, [
      el('td', {}, String(place)),
      el('th', { scope: 'row' }, run.name === undefined ? 'You' : rivalName(run.name)),
      el('td', {}, formatNumber(run.score), run.assisted && span('assisted', 'Assisted')),
      el(
        'td',
        { class: 'actions' },
        source && [
          action('Watch', () => watchReplay(arcade, manifest, source)),
          action('Race', () => startRace(arcade, manifest, run, [run])),
        ],
      ),
    ]);
  });
  return el(
    'table',
    { class: 'standings' },
    tableHead(['#', 'Name', 'Score', 'Run']),
    el('tbody', {}, rows),
  );
}
