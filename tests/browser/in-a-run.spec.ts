import { botSkipsTo } from '#tools/support/browser-bot';
import { expect, test } from './support/fixture.ts';

const BELT = '?game=asteroids-overdrive&seed=4';

async function switchSetting(player, name) {
  await player.click('Settings', 'settings');
  await player.page.getByRole('switch', { name }).click();
  await player.press('Escape', 'landing');
}

test('a resumed run counts down for 1.2 s, and a tap in that time is dropped', async ({
  page,
  player,
}) => {
  await player.visit(BELT);
  await player.playAndPause(10);
  await player.press('Escape');
  for (const number of ['3', '2', '1']) {
    await player.frames(2, 10);
    await expect(page.locator('.count')).toHaveText(number);
    await player.press('Space');
    await player.frames(2, 10);
  }
  const { tick, entities } = await player.state();
  await player.frames(5);
  expect([tick, (await player.state()).tick]).toEqual([10, 15]);
  expect((await player.entity('player')).charges).toBe(entities[0].charges);
});

test('the countdown can be switched off', async ({ player }) => {
  await player.visit(BELT);
  await switchSetting(player, 'Count down');
  await player.playAndPause(10);
  await player.press('Escape');
  await player.frames(5);
  expect((await player.state()).tick).toBe(15);
});

test('R restarts at a second press, and the score so far counts', async ({ page, player }) => {
  await player.visit(BELT);
  await player.start();
  await botSkipsTo(page, 'asteroids-overdrive', { seed: 4 }, ({ tick }) => tick === 600);
  await player.press('KeyR');
  await expect(page.getByText('Press again to restart')).toBeAttached();
  await player.seconds(2.1);
  await player.press('KeyR');
  expect((await player.state()).tick).toBeGreaterThan(600);
  await player.press('KeyR');
  await player.frames(1);
  expect((await player.state()).tick).toBe(1);
  await expect(page.locator('.chase')).toContainText('Record');
});

test('the pointer is hidden in play, except for a second after it moves', async ({
  page,
  player,
}) => {
  await player.visit(BELT);
  await player.start();
  await page.mouse.move(300, 200);
  await player.frames(2);
  await expect(page.locator('.screen')).toHaveCSS('cursor', 'auto');
  await player.seconds(1.1);
  await expect(page.locator('.screen')).toHaveCSS('cursor', 'none');
});

for (const [game, way] of [
  ['space', -1],
  ['space-overdrive', -1],
  ['asteroids-overdrive', 1],
]) {
  test(`the inverted axis turns Up in ${game} by ${way}`, async ({ page, player }) => {
    const moveOfUp = async () => {
      await player.start();
      const before = await player.entity('player');
      await page.keyboard.down('ArrowUp');
      await player.frames(5);
      await page.keyboard.up('ArrowUp');
      const { y } = await player.entity('player');
      await player.press('Escape', 'pause');
      await player.click('Quit', 'landing');
      return y - before.y;
    };
    await player.visit(`?game=${game}&seed=4`);
    const usual = await moveOfUp();
    await switchSetting(player, 'Invert');
    expect((await moveOfUp()) / usual).toBeCloseTo(way);
  });
}

for (const hasFlashes of [true, false]) {
  test(`with flashes ${hasFlashes ? 'on, a' : 'off, no'} hit reddens the screen`, async ({
    page,
    player,
  }) => {
    await player.visit(BELT);
    if (!hasFlashes) await switchSetting(player, 'Flashes');
    await player.start();
    await player.run('spawn', 'boulder', { x: 640, y: 360, vx: 0, vy: 0 });
    while ((await player.state()).stats.hearts === 3) await player.frames(10);
    await expect(page.locator('.hurt')).toBeVisible({ visible: hasFlashes });
  });
}

test('the twist, the pilot and the heat are named on Pause, Continue and game over', async ({
  page,
  player,
}) => {
  const named = page.locator('#screen').getByText('Owl, Heat 2, Turbo');
  await player.visit('?game=voyage&pilot=owl&heat=2&twist=turbo');
  await player.playAndPause(100);
  await expect(named).toBeVisible();
  await player.visit('', 'home');
  await expect(named).toBeVisible();
  await player.click('Continue', 'pause');
  await player.click('Resume', 'play');
  await player.lose();
  await expect(named).toBeVisible();
});

test("a notice, the last result, a banner and the hints stack, and all wait for a gate's words", async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.visit(BELT);
  await player.start();
  await botSkipsTo(page, 'asteroids-overdrive', { seed: 4 }, ({ tick }) => tick === 1500);
  await player.press('Escape', 'pause');
  await player.click('Restart', 'play');
  await player.frames(3);
  const parts = ['.hud-bar', '.notice', '.bulletin', '.hints'].map((part) => page.locator(part));
  await expect(async () => {
    const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
    const edges = boxes.flatMap(({ y, height }) => [y, y + height]);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  }).toPass();

  await player.run('spawn', 'portal', { x: 900, y: 200 });
  await player.frames(2);
  await expect(page.locator('.gate-sign')).toBeVisible();
  for (const part of parts.slice(1)) await expect(part).toBeHidden();
});
