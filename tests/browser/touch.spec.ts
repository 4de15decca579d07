import { openFile } from '#tools/support/browser-files';
import { expect, test } from './support/fixture.ts';
import { installSensor } from './support/sensor.ts';
import { centreOf, thumbs } from './support/thumbs.ts';

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

/** Touch moves reach the page with the browser's own next frame. */
function expectVelocity(player, velocity) {
  const now = async () => (await player.frames(1), player.entity('player'));
  return expect.poll(now, { intervals: [20] }).toMatchObject(velocity);
}

test('a stick appears under one thumb and the button fires, with no scroll or zoom', async ({
  page,
  player,
}) => {
  const touch = await thumbs(page);
  await player.visit('', 'home');
  await player.classicButton('Space Game').tap();
  await player.button('Play game!').tap();
  await expect(page.getByText('Corner button')).toBeVisible();
  await player.button('Start').tap();
  await player.reaches('splash');
  await touch('touchStart', [1, 100, 600]);
  await player.seconds(1.7);
  await player.reaches('play');
  const stick = await page.locator('#stick').boundingBox();
  expect([stick.x + stick.width / 2, stick.y + stick.height / 2]).toEqual([100, 600]);

  // Upright, the field's right edge is at the top.
  await touch('touchMove', [1, 124, 600]);
  await expectVelocity(player, { vx: 0, vy: expect.closeTo(-0.1, 2) });
  await touch('touchMove', [1, 100, 400]);
  await expectVelocity(player, { vx: expect.closeTo(0.2, 2) });
  expect(await player.entity('laser')).toBeUndefined();
  await touch('touchStart', [1, 100, 400], [2, 320, 640]);
  await touch('touchMove', [1, 20, 300], [2, 380, 700]);
  await player.frames(2);
  expect(await player.entity('laser')).toBeDefined();
  await touch('touchEnd');
  await expectVelocity(player, { vx: 0, vy: 0 });
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
  await player.button('Pause').tap();
  await player.reaches('pause');
});

test('a thumb steers Asteroids, and a second can pause it', async ({ page, player }) => {
  const touch = await thumbs(page);
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await touch('touchStart', [1, 200, 600]);
  await touch('touchMove', [1, 100, 600]);
  await expectVelocity(player, { vy: -5 });
  const pause = [2, ...(await centreOf(player.button('Pause')))];
  await touch('touchStart', [1, 100, 600], pause);
  await touch('touchEnd', pause);
  await player.reaches('pause');
  await expect(page.locator('#stick')).toBeHidden();
  await touch('touchEnd');
  await player.button('Restart').tap();
  await expect(page.getByText('Tap to go now')).toBeVisible();
  await page.touchscreen.tap(60, 650);
  await player.reaches('play');
  await player.press('Escape', 'pause');
  await player.click('Restart', 'splash');
  await touch('touchStart', [1, 100, 600]);
  await touch('touchStart', [1, 100, 600], [2, 300, 600]);
  await player.reaches('play');
});

test('a thumb on Fire only fires, whichever came down first, and a setting swaps sides', async ({
  page,
  player,
}) => {
  const touch = await thumbs(page);
  for (const hand of ['Right', 'Left']) {
    await player.visit('?game=space&seed=7');
    await player.button('Settings').tap();
    await page.getByRole('radio', { name: hand }).tap();
    await player.press('Escape', 'landing');
    await player.start();
    await page.touchscreen.tap(195, 400);
    const fire = [1, ...(await centreOf(page.locator('#thumb-buttons span')))];
    expect(fire[1] > 195).toBe(hand === 'Right');
    await touch('touchStart', fire);
    await expectVelocity(player, { vx: 0, vy: 0 });
    expect(await player.entity('laser')).toBeDefined();
    await touch('touchStart', fire, [2, 195, 400]);
    await touch('touchMove', fire, [2, 195, 300]);
    await expectVelocity(player, { vx: expect.closeTo(0.2, 2) });
    await touch('touchEnd');
  }
});

test('with one thumb down, the other works Resume and Restart, and the first steers on', async ({
  page,
  player,
}) => {
  const touch = await thumbs(page);
  const held = [1, 200, 200];
  const tapBeside = async (name, screen) => {
    const thumb = [2, ...(await centreOf(player.button(name)))];
    await touch('touchStart', held, thumb);
    await touch('touchEnd', thumb);
    await player.reaches(screen);
  };
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await touch('touchStart', [1, 200, 300]);
  await touch('touchMove', held);
  await tapBeside('Pause', 'pause');
  await tapBeside('Resume', 'play');
  await expectVelocity(player, { vx: 5 });
  await player.lose();
  await tapBeside('Restart', 'game-over');
  await player.seconds(0.5);
  await tapBeside('Restart', 'splash');
});

test('a tap skips Get Ready where, as on iOS, plain text sends no click', async ({
  page,
  player,
}) => {
  await page.addInitScript(() =>
    addEventListener(
      'click',
      (event) => event.target.closest('button') ?? event.stopImmediatePropagation(),
      true,
    ),
  );
  await player.visit('?game=asteroids&seed=7');
  await player.playAndPause(1);
  await player.click('Restart', 'splash');
  await page.touchscreen.tap(60, 400);
  await player.reaches('play');
});

const UPRIGHT = { beta: 60, gamma: 0 };
for (const [device, { notice, ...sensor }] of Object.entries({
  'tilt granted': { answer: 'granted', lean: UPRIGHT },
  'an iPad': { answer: 'granted', lean: UPRIGHT, angles: { screen: 90, window: 0 } },
  'tilt denied': { answer: 'denied', lean: UPRIGHT, notice: 'Tilt was not allowed' },
  'no sensor': { answer: 'granted', notice: 'reports no tilt' },
})) {
  test(`with ${device}, either half of the screen steers Doodle Jump`, async ({ page, player }) => {
    await page.addInitScript(installSensor, sensor);
    const touch = await thumbs(page);
    const speedAfter = async (act) => {
      await player.run('edit', 1, { vx: 0 });
      await act();
      await player.frames(4);
      return (await player.entity('player')).vx;
    };
    await player.visit('?game=jump&seed=3');
    expect(await page.evaluate(() => window.askedFromTap)).toBeUndefined();
    const toggle = page.getByRole('switch', { name: 'tilting' });
    await toggle.tap();
    await expect.poll(() => page.evaluate(() => window.askedFromTap)).toBe(true);
    await expect(page.locator('.notice')).toHaveText(notice ? [new RegExp(notice)] : []);
    await expect(toggle).toBeChecked({ checked: !notice });
    await player.button('Play game!').tap();
    await player.reaches('play');

    const lean = (gamma) => () =>
      page.evaluate((to) => ((window.lean = { beta: 60, gamma: to }), window.report()), gamma);
    expect(await speedAfter(lean(0))).toBe(0);
    expect(await speedAfter(lean(-50))).toBeCloseTo(notice ? 0 : -0.6);
    expect(await speedAfter(() => touch('touchStart', [1, 340, 600]))).toBeCloseTo(0.6);
    await touch('touchEnd');
    expect(await speedAfter(() => touch('touchStart', [1, 50, 600]))).toBeCloseTo(-0.6);
  });
}

test('a run made upright plays to the same hash on a wide screen, and the reverse', async ({
  page,
  player,
}) => {
  const sizes = [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ];
  for (const game of ['asteroids', 'space']) {
    for (const [playedAt, watchedAt] of [sizes, sizes.toReversed()]) {
      await page.setViewportSize(playedAt);
      await player.visit(`?game=${game}&seed=7`);
      await player.start();
      await page.keyboard.down('ArrowUp');
      await player.frames(10);
      await page.keyboard.up('ArrowUp');
      const [file, hash] = [await player.run('replay'), await player.run('hash')];
      // Upright, the board's right edge is at the top.
      expect(JSON.parse(file).inputs).toBe(playedAt.width < 400 ? '10f' : '10b');
      await player.press('Escape', 'pause');
      await player.click('Quit', 'landing');
      await page.setViewportSize(watchedAt);
      await player.click('Home', 'home');
      await openFile(page, file);
      await player.reaches('replay-file');
      await player.click('Watch', 'replay');
      await player.frames(12);
      expect(await player.run('hash')).toBe(hash);
    }
  }
});

for (const game of ['asteroids', 'jump']) {
  test(`turning the phone pauses ${game} and refits it`, async ({ page, player }) => {
    const client = await page.context().newCDPSession(page);
    const hold = (width, height, type, angle) =>
      client.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: true,
        screenOrientation: { type, angle },
      });
    await player.visit(`?game=${game}&seed=7`);
    await hold(390, 844, 'portraitPrimary', 0);
    await (game === 'jump' ? player.press('Enter', 'play') : player.start());
    await player.frames(5);
    await hold(844, 390, 'landscapePrimary', 90);
    await player.reaches('pause');
    await expect
      .poll(() =>
        page.locator('#play-area').evaluate((area) => area.getBoundingClientRect().bottom),
      )
      .toBeCloseTo(390, 0);
    expect((await player.state()).tick).toBe(5);
  });
}

test('the fullscreen button goes in and out', async ({ page, player }) => {
  await player.visit('?game=jump');
  for (const expected of [true, false]) {
    await player.button('Fullscreen').tap();
    await expect
      .poll(() => page.evaluate(() => document.fullscreenElement !== null))
      .toBe(expected);
  }
});

test("the play area and its button keep out of a notch's way", async ({ page, player }) => {
  await page.setViewportSize({ width: 700, height: 420 });
  const client = await page.context().newCDPSession(page);
  await client.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 50, right: 50 } });
  await player.visit('?game=asteroids');
  await player.start();
  expect(await page.locator('#play-area').boundingBox()).toMatchObject({ x: 50, width: 600 });
  expect((await player.button('Pause').boundingBox()).x).toBeGreaterThan(50);
});

for (const [where, x] of [
  ['on the edge', 2],
  ['further in', 40],
]) {
  test(`a finger that rests ${where} leaves the stick to the thumb`, async ({ page, player }) => {
    const touch = await thumbs(page);
    const resting = [1, x, 300];
    await player.visit('?game=asteroids&seed=7');
    await player.start();
    await touch('touchStart', resting);
    await touch('touchStart', resting, [2, 200, 600]);
    await touch('touchMove', resting, [2, 200, 500]);
    await expectVelocity(player, { vx: 5, vy: 0 });
    await touch('touchEnd', resting);
    await touch('touchMove', [2, 200, 650]);
    await expectVelocity(player, { vx: -5, vy: 0 });

    // It comes down again while the thumb is at the stick's centre, and rolls a little.
    await touch('touchMove', [2, 200, 606]);
    await expectVelocity(player, { vx: 0, vy: 0 });
    await touch('touchStart', [2, 200, 606], resting);
    await touch('touchMove', [2, 200, 500], [1, x + 4, 305]);
    await expectVelocity(player, { vx: 5, vy: 0 });
    await touch('touchEnd', [2, 200, 500]);
    await expectVelocity(player, { vx: 0, vy: 0 });
    await touch('touchEnd');
  });
}

test('a grip on the edge steers no fox, and a finger that rested on a button presses nothing', async ({
  page,
  player,
}) => {
  const touch = await thumbs(page);
  const grip = [1, 2, 300];
  await player.visit('?game=jump&seed=3');
  await player.start();
  await touch('touchStart', grip);
  await player.frames(4);
  expect((await player.entity('player')).vx).toBe(0);
  const pause = [2, ...(await centreOf(player.button('Pause')))];
  await touch('touchStart', grip, pause);
  await player.seconds(2);
  await touch('touchEnd', pause);
  expect(await player.screen()).toBe('play');
  await touch('touchMove', [1, 60, 300]);
  await expect
    .poll(async () => (await player.frames(1), (await player.entity('player')).vx))
    .toBeLessThan(0);
  await touch('touchEnd');
});

test("typing on the phone's keyboard keeps the prompts for touch", async ({ page, player }) => {
  await player.visit('', 'home');
  await player.button(/^Open$/).tap();
  await player.reaches('open-link');
  await page.keyboard.type('abc');
  await expect(page.locator('body')).toHaveAttribute('data-device', 'touch');
});
