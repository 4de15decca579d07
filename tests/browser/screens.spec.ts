import { expect, test } from './support/fixture.ts';

test.beforeEach(({ player }) => player.visit('?game=asteroids&seed=3'));

test('Get Ready holds the run for 3 s, and can be skipped only after Restart', async ({
  page,
  player,
}) => {
  await player.getReady();
  const start = await player.state();
  await expect(page.getByRole('heading', { name: 'Get Ready!' })).toBeVisible();
  await expect(page.locator('.scoreboard div')).toHaveText(['Score0', 'Danger20', 'Level1']);
  await player.press('Space');
  await page.mouse.click(100, 180);
  await page.keyboard.down('ArrowLeft');
  await player.frames(179);
  expect(await player.screen()).toBe('splash');
  expect(await player.state()).toEqual(start);
  await player.frames(1);
  expect(await player.screen()).toBe('play');

  await player.press('Escape', 'pause');
  await player.click('Restart', 'splash');
  await player.press('Space', 'play');
});

test('Enter, Esc and P pause and resume, and every timer stops', async ({ player }) => {
  await player.getReady();
  await player.seconds(1);
  await player.press('Escape', 'pause');
  await player.seconds(5);
  await player.press('Escape', 'splash');
  await player.seconds(2);
  for (const key of ['Enter', 'Escape', 'KeyP']) {
    const before = await player.state();
    await player.press(key, 'pause');
    await expect(player.button('Resume')).toBeFocused();
    await player.seconds(2);
    expect(await player.state()).toEqual(before);
    await player.press(key, 'play');
    await player.frames(10);
    expect((await player.state()).tick).toBe(before.tick + 10);
  }
});

test('losing focus or hiding the tab pauses and releases held keys', async ({ page, player }) => {
  await player.start();
  const blur = () => void dispatchEvent(new Event('blur'));
  const hide = () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  };
  for (const leave of [blur, hide]) {
    await page.keyboard.down('ArrowRight');
    await player.frames(2);
    const { x, vx } = await player.entity('player');
    expect(vx).toBeGreaterThan(0);
    await page.evaluate(leave);
    await player.reaches('pause');
    await player.press('Enter', 'play');
    await player.frames(5);
    expect((await player.entity('player')).x).toBe(x);
  }
});

test('Settings from Pause keeps the run, and Quit leaves it', async ({ player }) => {
  await player.start();
  await player.seconds(1);
  const before = await player.state();
  await player.press('Escape', 'pause');
  await player.click('Settings', 'settings');
  await player.seconds(2);
  await player.click('Close', 'pause');
  expect(await player.state()).toEqual(before);
  await player.click('Quit', 'landing');
});

test('a tap shorter than a tick moves the rocket for one tick', async ({ player }) => {
  await player.start();
  await player.press('ArrowRight');
  await player.frames(12, 144);
  expect((await player.entity('player')).x).toBe(645);
});

test('keys held or tapped from play do not dismiss game over', async ({ page, player }) => {
  await player.start();
  await page.keyboard.down('Space');
  await player.lose();
  await player.seconds(4);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect(await player.screen()).toBe('game-over');

  await player.press('Enter', 'splash');
  await player.press('Space', 'play');
  await player.lose();
  for (const key of ['Space', 'Enter', 'Escape', 'ArrowRight', 'Space', 'Space']) {
    await player.seconds(0.2);
    await player.press(key);
    expect(await player.screen()).toBe('game-over');
  }
  await expect(player.button('Restart')).toBeFocused();
  await player.seconds(0.5);
  await player.press('Space', 'splash');
});
