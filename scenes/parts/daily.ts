import type { Arcade } from '#app/arcade';
import { isOwn } from '#app/rivals';
import { startRun } from '#app/runs';
import { siteLink } from '#app/url-parameters';
import { dailySeed, msToNextDay } from '#storage/daily';
import { leaderboardOf, type Leaderboard, type Result } from '#storage/results';
import type { Manifest } from '#view/manifest';
import {
  div,
  el,
  highlightedButton,
  paragraph,
  picture,
  setText,
  smallButton,
  span,
} from '#view/ui/dom';
import { formatDailyDate, formatNumber, formatWait, joinPresent } from '#view/ui/format';
import { medalAndScore, medalFor } from '#view/ui/medals';
import { describeApartFromPilotAndHeat, describeResult, pilotIn, twistOf } from '#view/ui/results';
import { describeStanding } from './course-table.ts';
import { shareStoredRun } from './run-sharing.ts';
import { copyText } from './sharing.ts';

const MEDAL_EMOJI = { bronze: '🥉', silver: '🥈', gold: '🥇' };

const describeStreak = (days: number): string => `${formatNumber(days)}-day streak`;

/** As in "Fox, Glass". The day fixes the pilot, so even the usual one is named. */
export function describeDaily(manifest: Manifest, daily: Leaderboard): string {
  const pilot = pilotIn(manifest, daily.options);
  return joinPresent([pilot?.name, describeApartFromPilotAndHeat(manifest, daily)], ', ');
}

/** A button that copies a daily run's result as a few lines of text, to paste in a chat. */
export function copyResultButton(arcade: Arcade, manifest: Manifest, result: Result): HTMLElement {
  const { streak } = arcade.data.achievements;
  const medal = medalFor(manifest, result);
  const score = [medal && MEDAL_EMOJI[medal], describeResult(manifest, result)];
  const lines = [
    `Liftoff Arcade: Daily ${manifest.title}`,
    joinPresent([formatDailyDate(result.seed), describeDaily(manifest, leaderboardOf(result))]),
    manifest.daily?.chart(result),
    joinPresent([joinPresent(score, ' '), streak > 1 && describeStreak(streak)]),
    siteLink(),
  ];
  return smallButton('Copy result', () => void copyText(lines.join('\n'), 'Result'));
}

/** Home's card for the daily run, and a function that refreshes the countdown to the next day. */
export function dailyCard(arcade: Arcade, manifest: Manifest): [HTMLElement, refresh: () => void] {
  const seed = dailySeed();
  const { achievements, records } = arcade.data;
  const title = `Daily ${manifest.title}`;
  const leaderboard = achievements.dailyOf(manifest, seed);
  // The twist is the day's change to the rules.
  const twist = twistOf(manifest, leaderboard.options);
  const pilot = pilotIn(manifest, leaderboard.options);
  const best = records.bestOnSeed(leaderboard, seed);
  const countdown = el('span');
  const { streak } = achievements;
  const label = best ? span({}, medalAndScore(manifest, best), ' · Again') : "Play today's";
  const play = (): void => startRun(arcade, manifest, { isDaily: true });
  const playButton = highlightedButton(label, play, { name: title });
  const streakText = streak > 0 && span('alight', describeStreak(streak));
  const course = { ...leaderboard, seed };
  const table = arcade.data.rivals.tableOf(course);
  const openTable = (): void =>
    arcade.navigator.push({ screen: 'challenge', manifest, course, links: [] });
  const standing =
    !table.every(isOwn) && smallButton(describeStanding(table), openTable, { name: 'standing' });
  const share =
    best &&
    records.hasReplay(best) &&
    smallButton('Share', () => shareStoredRun(arcade, manifest, best));
  const card = div(
    { class: 'daily-card', role: 'group', 'aria-label': title },
    el('h2', {}, title, el('small', {}, ` ${formatDailyDate(seed)}`)),
    paragraph(
      'twist',
      pilot && picture(pilot.picture),
      el('b', {}, describeDaily(manifest, leaderboard)),
      span({}, `: ${twist?.text}`),
    ),
    div('row', playButton, standing || share),
    paragraph('streak', streakText, ' ', countdown),
  );
  const refreshCountdown = (): void =>
    setText(countdown, `Next in ${formatWait(msToNextDay(Date.now()))}`);
  refreshCountdown();
  return [card, refreshCountdown];
}
