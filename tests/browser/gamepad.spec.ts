import { expect, test } from './support/fixture.ts';
import { hold, installPad, lean, tap } from './support/pad.ts';

test.beforeEach(({ page }) => page.addInitScript(installPad));

test('a gamepad works every menu, and the prompts follow it', async ({ page, player }) => {
  await player.visit('', 'home');
  await tap(player, 'Down', 'Down', 'Down', 'Down', 'Right', 'Right', 'Down', 'A');
  await expect(page.getByRole('heading', { name: 'Space Game' })).toBeVisible();
  await tap(player, 'B', 'Left', 'Left', 'Left', 'Down', 'A', 'Down', 'A');
  await player.reaches('settings');
  await expect(page.locator(':focus')).toHaveCSS('outline-style', 'solid');
  await tap(player, 'Right', 'Down', 'Down', 'A', ...Array(4).fill('Down'), 'Right');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('55');
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await expect(page.getByLabel('Hard')).toBeChecked();
  await tap(player, 'B', 'Up', 'A');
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
  // The flick's own tick is at full steering, and the other nine at half.
  expect((await player.entity('player')).vx).toBeCloseTo(0.825, 1);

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

test('pedals that rest at one end move nothing, and leave a real pad to steer', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    const buttons = [{ pressed: true }];
    window.otherPad = {
      id: 'Pedals',
      index: 0,
      connected: true,
      mapping: '',
      axes: [-1, -1],
      buttons,
    };
  });
  await player.visit('?game=asteroids&seed=7');
  await player.seconds(2);
  await expect(player.button('Play game!')).toBeFocused();
  await player.start();
  for (const axes of [
    [-1, 1],
    [-1, -1],
  ]) {
    await page.evaluate((all) => (window.otherPad.axes = all), axes);
    await player.frames(2);
  }
  expect(await player.entity('player')).toMatchObject({ vx: 0, vy: 0 });
  await lean(page, 1, 0);
  await player.frames(2);
  expect(await player.entity('player')).toMatchObject({ vx: 5, vy: 0 });
});

test('a pad with a mapping of its own gets a notice, a working d-pad and buttons to choose', async ({
  page,
  player,
}) => {
  await page.addInitScript(() =>
    Object.assign(window.pad, { mapping: '', axes: Array(8).fill(0) }),
  );
  const dPad = async (axis, value) => {
    await page.evaluate(([i, to]) => (window.pad.axes[i] = to), [axis, value]);
    await player.frames(2);
  };
  await player.visit('?game=asteroids&seed=7');
  await dPad(7, 1);
  await dPad(7, 0);
  await expect(page.getByText('You can set them in Settings, under Keys')).toBeVisible();
  await player.click('Settings', 'settings');
  await player.click('Keys', 'keys');
  const row = (name) => page.getByRole('group', { name: 'Gamepad' }).getByRole('button', { name });
  for (const [name, place] of [
    ['Pause', 7],
    ['Fire', 2],
  ]) {
    await row(name).click();
    await tap(player, place);
    await expect(row(name)).toContainText(`#${place}`);
  }

  await player.visit('?game=asteroids&seed=7');
  await tap(player, 2, 2);
  await player.seconds(3.2);
  await dPad(6, -1);
  expect(await player.entity('player')).toMatchObject({ vx: -5 });
  await tap(player, 7);
  await player.reaches('pause');
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('a pad does nothing while another window has the focus', async ({ page, player }) => {
  const setFocus = (isHad) =>
    page.evaluate((value) => {
      document.hasFocus = () => value;
      dispatchEvent(new Event(value ? 'focus' : 'blur'));
    }, isHad);
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await setFocus(false);
  await player.reaches('pause');
  await tap(player, 'Down', 'A', 'B', 'Start');
  await hold(page, 'A');
  await player.frames(1);
  await expect(page.locator('body')).toHaveAttribute('data-device', 'keyboard');
  await setFocus(true);
  await player.frames(2);
  expect(await player.screen()).toBe('pause');
  await expect(player.button('Resume')).toBeFocused();
  await hold(page, 'A', false);
  await player.frames(1);
  await tap(player, 'A');
  await player.reaches('play');
});

test('on Pause, A presses the button that has the focus, whatever is held', async ({
  page,
  player,
}) => {
  await player.visit('?game=asteroids&seed=7');
  await player.playAndPause(5);
  await hold(page, 'Down');
  await player.frames(1);
  await expect(player.button('Resume')).toBeFocused();
  await tap(player, 'A');
  await player.reaches('play');
  await hold(page, 'Down', false);
  await tap(player, 'Start', 'Down');
  await hold(page, 'Down');
  await player.frames(1);
  await tap(player, 'A');
  await player.reaches('settings');
});

test("a worn stick at rest hides no other pad's", async ({ page, player }) => {
  await page.addInitScript(() => (window.otherPad = { ...window.pad, index: 0, axes: [0, 0] }));
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await page.evaluate(() => (window.otherPad.axes = [0, 0.25]));
  await lean(page, 1, 0);
  await player.frames(2);
  expect(await player.entity('player')).toMatchObject({ vx: 5, vy: 0 });
});
