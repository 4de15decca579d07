import { expect, test } from '@playwright/test';
import { measureDownloads } from '../bench/download.ts';

test('Home downloads in 400 kB gzipped, and any one game in 550 kB', async () => {
  const { home, games } = await measureDownloads();
  expect(home).toBeLessThanOrEqual(400_000);
  expect(Object.keys(games)).toEqual(expect.arrayContaining(['asteroids', 'jump', 'space']));
  for (const [game, bytes] of Object.entries(games)) {
    expect(bytes, game).toBeGreaterThan(home);
    expect(bytes, game).toBeLessThanOrEqual(550_000);
  }
});
