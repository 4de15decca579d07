import { expect, test } from './support/fixture.ts';

/** The page's own `goBack` waits for frames, which only the test can give. */
async function go(player, steps, screen) {
  await player.page.evaluate((by) => history.go(by), steps);
  await player.reaches(screen);
}

// The page before the arcade has no icon.
test.use({ expectedErrors: /404/ });

test.beforeEach(async ({ page, player }) => {
  await page.goto('./liftoff-arcade-LICENSE.txt');
  await player.visit('?seed=7', 'home');
  await player.openClassic('Asteroids');
});

test('Back pauses a run, goes up one screen at a time with the run waiting, then leaves', async ({
  page,
  player,
}) => {
  await player.start();
  await player.frames(60);
  await go(player, -1, 'pause');
  await player.click('Settings', 'settings');
  await player.click('Keys', 'keys');
  for (const screen of ['settings', 'pause', 'landing']) await go(player, -1, screen);
  await expect(player.button('Continue')).toBeFocused();
  await go(player, -1, 'home');
  expect(new URL(page.url()).search).toBe('?seed=7');
  await page.goBack();
  await expect(page).toHaveURL(/LICENSE/);
});

test("after the arcade's own buttons, and after a reload, Back is still one screen", async ({
  page,
  player,
}) => {
  await player.playAndPause(1);
  for (let i = 0; i < 5; i++)
    for (const screen of ['play', 'pause']) await player.press('Escape', screen);
  expect(await page.evaluate(() => history.length)).toBeLessThan(7);
  await player.press('Escape', 'play');
  await player.lose();
  await player.click('Watch', 'replay');
  for (const screen of ['game-over', 'landing']) await go(player, -1, screen);
  await player.playAndPause(1);
  await page.reload();
  await player.reaches('landing');
  await go(player, -1, 'home');
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/LICENSE/);
});

test('Forward goes back down to a menu', async ({ page, player }) => {
  await player.click('How to play', 'how-to');
  await go(player, -2, 'home');
  await go(player, 1, 'landing');
  expect(page.url()).toContain('game=asteroids');
  await go(player, 1, 'how-to');
});

test('going back finds the focus where it was', async ({ player }) => {
  await player.click('Settings', 'settings');
  await player.click('Keys', 'keys');
  for (const [screen, name] of [
    ['settings', 'Keys'],
    ['landing', 'Settings'],
  ]) {
    await player.press('Escape', screen);
    await expect(player.button(name)).toBeFocused();
  }
  await player.press('Escape', 'home');
  await expect(player.classicButton('Asteroids')).toBeFocused();
  await player.openClassic('Space Game');
  await player.click('Home', 'home');
  await expect(player.classicButton('Space Game')).toBeFocused();
});
