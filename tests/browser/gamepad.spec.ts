import { expect, test } from './support/fixture.ts';
import { hold, installPad, lean, tap } from './support/pad.ts';

test.beforeEach(({ page }) => page.addInitScript(installPad));

test('a gamepad works every menu, and the prompts follow it', async ({ page, player }) => {
  await player.visit('', 'home');
  await tap(player, 'Right', 'Right', 'A');
  await expect(page.getByRole('heading', { name: 'Space Game' })).toBeVisible();
  await tap(player, 'B', 'A', 'Down', 'A');
  await player.reaches('settings');
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  await tap(player, 'Right', 'Down', 'Down', 'A', 'Down', 'Right');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('55');
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await expect(page.getByLabel('Hard')).toBeChecked();
  await tap(player, 'B', 'A');
  await player.reaches('how-to');
  await expect(page.getByText('Left stick')).toBeVisible();
  await expect(page.locator('kbd').first()).toBeHidden();
  await tap(player, 'A', 'Start');
  await player.reaches('pause');
  await tap(player, 'Start');
  await player.seconds(3.2);
  await player.lose();
  await tap(player, 'A');
  expect(await player.screen(), 'a press left over from play').toBe('game-over');
  await player.seconds(0.6);
  await tap(player, 'A', 'RT');
  await player.reaches('play');
});

test('the stick is analogue, with a dead zone, and the d-pad is full tilt', async ({
  page,
  player,
}) => {
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  for (const [x, y, vx, vy] of [
    [0.12, -0.1, 0, 0],
    [0.55, 0, 2.5, 0],
    [0, -1, 0, -5],
  ]) {
    await lean(page, x, y);
    await player.frames(2);
    expect(await player.entity('player')).toMatchObject({ vx: expect.closeTo(vx, 1), vy });
  }
  await lean(page, 0, 0);
  await hold(page, 'Left');
  await player.frames(2);
  expect(await player.entity('player')).toMatchObject({ vx: -5 });
});

test('it steers Doodle Jump, and fires in the Space Game', async ({ page, player }) => {
  await player.visit('?game=jump');
  await tap(player, 'A');
  await player.reaches('play');
  await lean(page, 0.55, 0);
  await player.frames(10);
  expect((await player.entity('player')).vx).toBeCloseTo(0.75, 1);

  await player.visit('?game=space');
  await player.start();
  for (const [index, name] of ['A', 'RT'].entries()) {
    await tap(player, name);
    await player.frames(24);
    expect((await player.state()).entities.filter(({ kind }) => kind === 'laser')).toHaveLength(
      index + 1,
    );
  }
});

test('unplugged while steering, it pauses the game and the keyboard works', async ({
  page,
  player,
}) => {
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await lean(page, 1, 0);
  await player.frames(2);
  await page.evaluate(() => (window.pad = null));
  await player.reaches('pause');
  await player.press('Enter', 'play');
  await page.keyboard.down('ArrowUp');
  await player.frames(2);
  expect(await player.entity('player')).toMatchObject({ vx: 0, vy: -5 });
});
