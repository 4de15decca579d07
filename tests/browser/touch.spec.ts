import { expect, test } from './support/fixture.ts';
import { thumbs } from './support/thumbs.ts';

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
  await player.button('Space Game').tap();
  await player.button('Play game!').tap();
  await expect(page.getByText('Corner button')).toBeVisible();
  await player.button('Start').tap();
  await player.reaches('splash');
  await touch('touchStart', [1, 100, 600]);
  await player.seconds(1.7);
  await player.reaches('play');
  const stick = await page.locator('#stick').boundingBox();
  expect([stick.x + stick.width / 2, stick.y + stick.height / 2]).toEqual([100, 600]);

  await touch('touchMove', [1, 124, 600]);
  await expectVelocity(player, { vx: expect.closeTo(0.1, 1), vy: 0 });
  await touch('touchMove', [1, 100, 400]);
  await expectVelocity(player, { vy: expect.closeTo(0.2, 2) });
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
  await expectVelocity(player, { vx: -5 });
  await touch('touchStart', [1, 100, 600], [2, 30, 30]);
  await touch('touchEnd', [2, 30, 30]);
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

for (const answer of ['granted', 'denied']) {
  test(`with tilt ${answer}, either half of the screen steers Doodle Jump`, async ({
    page,
    player,
  }) => {
    await page.addInitScript((state) => {
      DeviceOrientationEvent.requestPermission = async () => {
        window.askedFromTap = navigator.userActivation.isActive;
        return state;
      };
    }, answer);
    const touch = await thumbs(page);
    const speedAfter = async (act) => {
      await player.run('edit', 1, { vx: 0 });
      await act();
      await player.frames(4);
      return (await player.entity('player')).vx;
    };
    await player.visit('?game=jump&seed=3');
    expect(await page.evaluate(() => window.askedFromTap)).toBeUndefined();
    await page.getByRole('switch', { name: 'tilting' }).tap();
    await expect.poll(() => page.evaluate(() => window.askedFromTap)).toBe(true);
    await expect(page.getByText('Tilt was not allowed')).toHaveCount(answer === 'denied' ? 1 : 0);
    await player.button('Play game!').tap();
    await player.reaches('play');

    const lean = () =>
      page.evaluate(() =>
        dispatchEvent(new DeviceOrientationEvent('deviceorientation', { beta: 30, gamma: 30 })),
      );
    expect(await speedAfter(lean)).toBeCloseTo(answer === 'granted' ? 0.6 : 0);
    expect(await speedAfter(() => touch('touchStart', [1, 50, 600]))).toBeCloseTo(-0.6);
    await touch('touchEnd');
    expect(await speedAfter(() => touch('touchStart', [1, 340, 600]))).toBeCloseTo(0.6);
  });
}

test('the fullscreen button goes in and out', async ({ page, player }) => {
  await player.visit('', 'home');
  for (const expected of [true, false]) {
    await player.button('Fullscreen').tap();
    await expect
      .poll(() => page.evaluate(() => document.fullscreenElement !== null))
      .toBe(expected);
  }
});

test("the play area and its button keep out of a notch's way", async ({ page, player }) => {
  await page.setViewportSize({ width: 700, height: 390 });
  const client = await page.context().newCDPSession(page);
  await client.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 50, right: 50 } });
  await player.visit('?game=asteroids');
  await player.start();
  expect(await page.locator('#stage').boundingBox()).toMatchObject({ x: 50, width: 600 });
  expect((await player.button('Pause').boundingBox()).x).toBeGreaterThan(50);
});
