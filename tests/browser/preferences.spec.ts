import { openFile } from '#tools/support/browser-files';
import { savedReplay } from './support/challenges.ts';
import { expect, test } from './support/fixture.ts';
import { mean, pixelsAround } from './support/pixels.ts';

test('keys can be remapped, a conflict is explained, and a reset undoes it', async ({
  page,
  player,
}) => {
  const speedWith = async (key) => {
    await page.keyboard.down(key);
    await player.frames(1);
    await page.keyboard.up(key);
    return (await player.entity('player')).vx;
  };
  await player.visit('?game=asteroids&seed=7');
  await player.click('Settings', 'settings');
  await player.click('Keys', 'keys');
  await player.button('Left').click();
  await player.press('KeyD');
  await expect(page.getByText('D is already used for "Right"')).toBeVisible();
  await player.press('Tab');
  await expect(page.getByText('Tab is kept for the browser')).toBeVisible();
  await player.press('KeyJ');

  await player.visit('?game=asteroids&seed=7');
  await player.getReady();
  await expect(page.locator('.keys.move kbd')).toHaveText(['▲', 'J', '▼', '▶']);
  await player.seconds(3.2);
  expect([await speedWith('KeyJ'), await speedWith('KeyA'), await speedWith('KeyD')]).toEqual([
    -5, 0, 5,
  ]);

  await player.press('Escape', 'pause');
  await player.click('Settings', 'settings');
  await player.click('Keys', 'keys');
  await player.button('Reset keys').click();
  for (const screen of ['settings', 'pause', 'play']) await player.press('Escape', screen);
  expect([await speedWith('KeyJ'), await speedWith('KeyA')]).toEqual([0, -5]);
});

test('a slower game speed slows the run and marks its result, even if continued', async ({
  page,
  player,
}) => {
  await player.visit('?game=asteroids&seed=7');
  await player.click('Settings', 'settings');
  await page.getByLabel('50%').check();
  await player.press('Escape', 'landing');
  await player.start();
  await player.frames(60);
  expect((await player.state()).tick).toBe(30);

  await player.visit('?game=asteroids');
  await player.click('Settings', 'settings');
  await page.getByLabel('100%').check();
  await player.press('Escape', 'landing');
  await player.click('Continue', 'pause');
  await player.click('Resume', 'play');
  await player.lose();
  await expect(page.getByRole('alert')).toContainText('Assisted');
  await player.click('Start Over', 'landing');
  await expect(page.locator('tbody tr')).toContainText(['Assisted']);
  const file = await savedReplay(player);
  expect(JSON.parse(file)).toMatchObject({ formatVersion: 2, assisted: true });
  await player.click('Home', 'home');
  await openFile(page, file);
  await expect(page.getByText('Seed 7 · Medium · Assisted')).toBeVisible();
});

test('a slower speed that no tick was played at marks nothing', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=7');
  await player.click('Settings', 'settings');
  await page.getByLabel('50%').check();
  await player.press('Escape', 'landing');
  await player.click('Play game!', 'how-to');
  await player.click('Start', 'splash');
  await player.seconds(1);
  await player.press('Escape', 'pause');
  await player.click('Settings', 'settings');
  await page.getByLabel('100%').check();
  for (const screen of ['pause', 'splash']) await player.press('Escape', screen);
  await player.seconds(3);
  await player.lose();
  await expect(page.getByRole('alert')).not.toContainText('Assisted');
  expect(JSON.parse(await player.run('replay')).formatVersion).toBe(1);
});

test("where the browser won't give the layout, a chosen key has its own label", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  const devtools = await page.context().newCDPSession(page);
  const press = (code, key) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
  await player.visit('', 'home');
  await player.click('Settings', 'settings');
  await player.click('Keys', 'keys');
  await player.button('Fire').click();
  await press('ShiftLeft', 'Shift');
  await expect(page.getByRole('status').first()).toHaveText(/^Shift is kept/);
  // The A of an AZERTY keyboard.
  await press('KeyQ', 'a');
  await player.button('Up').click();
  await press('Numpad8', '8');
  await player.visit('?game=space');
  await player.click('How to play', 'how-to');
  await expect(page.locator('.keys.fire kbd')).toHaveText('A');
  await expect(page.locator('.keys.move kbd').first()).toHaveText('Num 8');
});

test('the screen is kept awake while time runs, and only then', async ({ page, player }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (
      window.locks++,
      { release: async () => window.locks-- }
    );
  });
  const expectLocks = async (count) => {
    await player.frames(1);
    await expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  };
  await player.visit('?game=asteroids&seed=7');
  await expectLocks(0);
  await player.start();
  await expectLocks(1);
  await player.press('Escape', 'pause');
  await expectLocks(0);
  await player.press('Escape', 'play');
  await player.lose();
  await expectLocks(0);
  await player.click('Watch', 'replay');
  await expectLocks(1);
  await player.button('Pause').click();
  await expectLocks(0);
});

test('the wake lock is asked for in a gesture, and again in the next if it is lost', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.locks = [];
    window.isBatteryLow = false;
    navigator.wakeLock.request = async () => {
      if (!window.event?.isTrusted || window.isBatteryLow) throw new Error('Not allowed');
      const lock = { released: false, release: async () => (lock.released = true) };
      return (window.locks.push(lock), lock);
    };
  });
  const held = () => page.evaluate(() => window.locks.filter((one) => !one.released).length);
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  expect(await held()).toBe(1);
  await page.evaluate(() => {
    window.isBatteryLow = true;
    for (const lock of window.locks) lock.released = true;
  });
  await player.press('ArrowUp');
  expect(await held()).toBe(0);
  await page.evaluate(() => (window.isBatteryLow = false));
  await player.press('ArrowUp');
  expect(await held()).toBe(1);
});

test("autofill's key events, and an input method's, do nothing", async ({ page, player }) => {
  const autofill = () =>
    page.evaluate(() => {
      for (const type of ['keydown', 'keyup'])
        document.activeElement.dispatchEvent(new Event(type, { bubbles: true }));
    });
  await player.visit('', 'home');
  await player.click(/^Open$/, 'open-link');
  await autofill();
  const box = page.getByRole('textbox');
  for (const key of ['Escape', 'ArrowDown', 'Enter']) {
    await box.dispatchEvent('keydown', { key, code: key, isComposing: true });
    await box.dispatchEvent('keydown', { key, code: key, keyCode: 229 });
  }
  await expect(box).toBeFocused();
  await expect(page.locator('.notice')).toHaveCount(0);
  await player.press('Escape', 'home');
  await player.click('Settings', 'settings');
  await player.click('Keys', 'keys');
  await player.button('Left').click();
  await autofill();
  await expect(page.getByText('Press a key for "Left"')).toBeVisible();
  await expect(page.getByRole('alertdialog')).toBeHidden();
});

test('motion follows the system until the player chooses, and reduced holds the view still', async ({
  page,
  player,
}) => {
  const isSkyMoving = async () => {
    const sky = async () =>
      mean(await pixelsAround(page, { x: 300, y: 360 }, 160, 1280), (p) => p.alpha * p.dx);
    const before = await sky();
    await player.seconds(0.3);
    return (await sky()) !== before;
  };
  await player.visit('?game=asteroids&seed=7');
  await player.getReady();
  expect(await isSkyMoving()).toBe(false);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(page.locator('body')).toHaveAttribute('data-motion', 'full');
  expect(await isSkyMoving()).toBe(true);
  await player.press('Escape', 'pause');
  await player.click('Settings', 'settings');
  await page.getByLabel('Reduced').check();
  for (const screen of ['pause', 'splash']) await player.press('Escape', screen);
  expect(await isSkyMoving()).toBe(false);
  await expect(page.locator('.splash .above')).toHaveCSS('animation-name', 'none');
});
