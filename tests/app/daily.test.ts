import { afterEach, expect, test, vi } from 'vitest';
import { dailyLeaderboardOf } from '#app/achievements';
import { continueRun, quitRun, restartRun } from '#app/runs';
import { findGame } from '#games/index';
import { seedDaysBefore } from '#storage/daily';
import { expertPlays, openArcade } from '../support/arcade.ts';
import { games } from '../support/games.ts';

const voyage = games.find('voyage');
const [TODAY, YESTERDAY] = [20270301, 20270228];

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const optionsOver = (game, days) =>
  Array.from(
    { length: days },
    (_, day) => dailyLeaderboardOf(game, seedDaysBefore(TODAY, -day)).options,
  );

test('no pair of pilot and twist comes twice in any 30 days, and the heat is 0', () => {
  const days = optionsOver(voyage, 1500);
  const pairs = days.map(({ pilot, twist }) => `${pilot} ${twist}`);
  for (let first = 0; first + 30 <= pairs.length; first++) {
    expect(new Set(pairs.slice(first, first + 30)).size).toBe(30);
  }
  expect(new Set(days.map(({ heat }) => heat))).toEqual(new Set([0]));
});

test('the other games have each pilot in turn', () => {
  const pilots = optionsOver(games.find('jump-overdrive'), 4).map(({ pilot }) => pilot);
  expect(new Set(pilots)).toEqual(new Set(['fox', 'rabbit', 'owl', 'frog']));
});

test('an earlier day keeps its best, but adds nothing to the streak, even if it is continued', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(new Date(2027, 2, 1, 0, 30).getTime());
  expect(seedDaysBefore(TODAY, 1)).toBe(YESTERDAY);
  const tab = await openArcade();
  const { achievements, records, scores } = tab.data;
  const daily = dailyLeaderboardOf(voyage, YESTERDAY);
  const begun = tab.start('voyage', { isDaily: true, earlierDay: YESTERDAY });
  expect([begun.leaderboard, begun.simulation.world.seed]).toEqual([daily, YESTERDAY]);
  expertPlays(begun, ({ stats }) => stats.score > 0);
  scores.checkpoint(begun);
  continueRun(tab.arcade, voyage, begun.id);
  await expect.poll(() => tab.navigator.screen).toBe('pause');
  restartRun(tab.arcade, tab.navigator.route.session);
  expect(tab.navigator.route.session.simulation.world.seed).toBe(YESTERDAY);
  expect([records.bestOnSeed(daily, YESTERDAY).id, achievements.streak]).toEqual([begun.id, 0]);

  const today = tab.start('voyage', { isDaily: true });
  expertPlays(today, ({ stats }) => stats.score > 0);
  quitRun(tab.arcade, today);
  expect(achievements.streak).toBe(1);
});

test.each([
  [1, { stage: 1 }, '🦊💥⬛ 🚀⬛⬛⬛ 🛸⬛⬛⬛'],
  [1, { stage: 6 }, '🦊🟩🟩 🚀🟩🟩🟩 🛸💥⬛⬛'],
  [1, { stage: 8, won: 1 }, '🦊🟩🟩 🚀🟩🟩🟩 🛸🟩🟩🟩 🏆'],
  [2, { stage: 3, route: 100 }, '🦉🟩🟩💥 🚀⬛⬛⬛ 🛸⬛⬛⬛'],
  [2, { stage: 6, route: 120 }, '🦉🟩🟩🟩 🚀🟩🟨💥 🛸⬛⬛⬛'],
  [2, { stage: 9, route: 212, won: 1 }, '🦉🟩🟨🟨 🚀🟩🟩🟩 🛸🟩🟨🟨 🏆'],
])('the chart of version %i at %o', (rulesVersion, stats, chart) => {
  const options = rulesVersion === 1 ? {} : { pilot: 'owl', heat: 0 };
  expect(voyage.daily.chart({ rulesVersion, options, stats })).toBe(chart);
});

test.each([1, 2])("the chart's legs begin where those of version %i do", (rulesVersion) => {
  const { firstStages } = findGame('voyage', rulesVersion).rules.voyage;
  const charts = Object.values(firstStages).map((stage) =>
    voyage.daily.chart({ rulesVersion, options: {}, stats: { stage } }),
  );
  expect(charts).toEqual(['🦊💥', '🚀💥', '🛸💥'].map((start) => expect.stringContaining(start)));
});
