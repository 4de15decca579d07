import { expect, test } from './support/fixture.ts';

test('a link chooses the game, the seed and the difficulty', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=4294967295&difficulty=easy');
  await player.getReady();
  expect(await player.state()).toMatchObject({ seed: 4294967295, stats: { danger: 10 } });
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('a bad parameter is reported as plain text and ignored', async ({ page, player }) => {
  await player.visit('?game=<b>pong</b>&seed=-1&difficulty=<i>x</i>', 'home');
  await expect(page.locator('.notice')).toHaveText([
    /game was ignored.*<b>pong<\/b>/,
    /seed was ignored/,
    /difficulty was ignored.*<i>x<\/i>/,
  ]);
  await expect(page.locator('.notice *')).toHaveCount(0);
  await player.press('Enter', 'landing');
  await player.getReady();
  expect((await player.state()).stats.danger).toBe(20);
});
