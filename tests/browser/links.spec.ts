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
  await player.choose('Asteroids', 'landing');
  await player.getReady();
  expect((await player.state()).stats.danger).toBe(20);
});

test('a link as a chat app passes it on still gives its seed', async ({ player }) => {
  for (const query of ['?game=jump&seed=7.', '?game=jump&amp;seed=7']) {
    await player.visit(query);
    await player.press('Enter', 'play');
    expect((await player.state()).seed).toBe(7);
  }
});

test('each landing page names a fixed course, and offers a way out', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=7');
  await expect(page.getByText('fixes the course: seed 7, Medium')).toBeVisible();
  await player.click('Home', 'home');
  await page.reload();
  await player.reaches('home');
  await player.click('Doodle Jump', 'landing');
  await expect(page.getByText('fixes the course: seed 7')).toBeVisible();
  await player.button('Play any course').click();
  await page.reload();
  await player.reaches('landing');
  await expect(page.getByText('fixes the course')).toHaveCount(0);
  await player.press('Enter', 'play');
  expect((await player.state()).seed).not.toBe(7);
});

test('a copied link binds only its own game', async ({ page, player, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.visit('?game=asteroids');
  await player.start();
  const { seed } = await player.state();
  await player.lose();
  await player.button('Copy course').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await player.reaches('landing');
  await expect(page.getByText(`seed ${seed}`)).toBeVisible();
  await player.click('Home', 'home');
  await page.reload();
  await player.reaches('home');
  await player.click('Doodle Jump', 'landing');
  await player.press('Enter', 'play');
  expect((await player.state()).seed).not.toBe(seed);
});
