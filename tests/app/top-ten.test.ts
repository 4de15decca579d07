import { afterEach, expect, test, vi } from 'vitest';
import { dailyLeaderboardOf } from '#app/achievements';
import { leaderboardsOf } from '#scenes/parts/leaderboards';
import { describeLeaderboard, describeTopTen } from '#view/ui/results';
import { openArcade } from '../support/arcade.ts';
import { games } from '../support/games.ts';
import { result } from '../support/storage.ts';

afterEach(() => vi.unstubAllGlobals());

const voyage = games.find('voyage');
const voyageOf = (score, options, more = {}) =>
  result(score, {
    game: 'voyage',
    rulesVersion: 2,
    options: { pilot: 'fox', heat: 0, ...options },
    ...more,
  });

async function withResults(results) {
  const { data } = await openArcade();
  for (const one of results) {
    await data.records.keep({ result: one });
    data.achievements.earn(one);
  }
  return data;
}

const tenAbove = (score) =>
  Array.from({ length: 10 }, (_, i) => voyageOf(score + 1 + i, { heat: i }));

test('version 2 has one top ten for every pilot, heat and twist, and version 1 one for each twist', async () => {
  const data = await withResults([
    voyageOf(1, { pilot: 'owl' }),
    voyageOf(3, { heat: 4 }),
    voyageOf(2, { twist: 'glass' }),
    result(4, { game: 'voyage' }),
    result(5, { game: 'voyage', options: { twist: 'glass' } }),
  ]);
  const tables = leaderboardsOf(data, voyage).map((one) => [
    describeTopTen(voyage, one),
    data.records.top(one).map(({ stats }) => stats.score),
  ]);
  expect(Object.fromEntries(tables)).toEqual({
    '': [3, 2, 1],
    'Rules 1': [4],
    'Glass, Rules 1': [5],
  });
});

test("a day's best outlives the top ten, and a better run on its seed with another pilot", async () => {
  const seed = 20270130;
  const daily = dailyLeaderboardOf(voyage, seed);
  const onTheDay = { seed, date: Date.UTC(2027, 0, 30, 12) };
  const data = await withResults([
    voyageOf(1, daily.options, onTheDay),
    voyageOf(2, { ...daily.options, heat: 5 }, onTheDay),
    ...tenAbove(2),
  ]);
  await data.records.refresh(seed);
  expect(data.records.bestOnSeed(daily, seed).stats.score).toBe(1);
});

test("a win's silver is kept when higher scores push it out of the top ten", async () => {
  const data = await withResults([
    voyageOf(1, {}, { stats: { score: 1, won: 1 } }),
    ...tenAbove(1),
  ]);
  expect(data.records.finished().filter(({ stats }) => stats.won)).toEqual([]);
  expect(data.achievements.medalIn(voyage)).toBe('silver');
});

test.each([
  [{ pilot: 'fox', heat: 0 }, ''],
  [{ pilot: 'owl', heat: 3, twist: 'glass' }, 'Owl, Heat 3, Glass'],
])('%o is described as "%s"', (options, text) => {
  expect(describeLeaderboard(voyage, { game: 'voyage', rulesVersion: 2, options })).toBe(text);
});

test('runs for two have a top ten of their own, which pushes no run for one out', async () => {
  const forTwo = tenAbove(5).map((one) => ({
    ...one,
    options: { ...one.options, players: 2, pilot2: 'owl' },
  }));
  const data = await withResults([voyageOf(1), ...forTwo]);
  const tables = leaderboardsOf(data, voyage).map((one) => [
    describeTopTen(voyage, one),
    data.records.top(one).length,
  ]);
  expect(Object.fromEntries(tables)).toEqual({ '': 1, 'Two players': 10 });
  expect(describeLeaderboard(voyage, forTwo[3])).toBe('Fox and Owl, Heat 3, Two players');
});
