import { budgets, measureDownloads } from '#tools/bench/download';
import { SEVEN_GAMES } from '#tools/support/seven-games';
import { expect, test } from './support/fixture.ts';

test('Home downloads in 330 kB gzipped, and any one game in 500 kB', async ({ baseURL }) => {
  const { home, games } = await measureDownloads(baseURL);
  expect(home).toBeLessThanOrEqual(budgets.home);
  expect(Object.keys(games)).toEqual(expect.arrayContaining(SEVEN_GAMES));
  for (const [game, bytes] of Object.entries(games)) {
    expect(bytes, game).toBeGreaterThan(home);
    expect(bytes, game).toBeLessThanOrEqual(budgets.game);
  }
});
