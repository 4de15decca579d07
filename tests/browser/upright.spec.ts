import { gameIds } from '#index';
import { swarm } from '#games/swarm/sim/game';
import { fieldFor } from '#games/swarm/sim/field';
import { WIN } from '#tools/support/voyage-win';
import { expect, paintedTest, test } from './support/fixture.ts';
import { thumbs } from './support/thumbs.ts';
import { skipTo } from './support/voyage.ts';

const PHONE = { width: 390, height: 844 };
const STILL = { vx: 0, vy: 0 };

test.use({ viewport: PHONE, hasTouch: true });

async function begin(player, game, query = '') {
  await player.visit(`?game=${game}&seed=3${query}`);
  if (query) await player.button('Inspector').click();
  await player.start();
}

const stageOf = (page) => page.locator('#play-area').boundingBox();

async function resize(page, player, size) {
  await page.setViewportSize(size);
  const isFitted = async () => {
    const { width, height } = await stageOf(page);
    const bar = await page.locator('.hud-bar').boundingBox();
    return Math.abs(Math.min(size.width - width, size.height - bar.height - height)) < 1;
  };
  await expect.poll(isFitted).toBe(true);
  await player.frames(1, Infinity);
}

/** Where a point of a turned board belongs: the board's right edge is at the top. */
const turned = (stage, { x, y }, boardWidth) => ({
  x: stage.x + (y * stage.height) / boardWidth,
  y: stage.y + ((boardWidth - x) * stage.height) / boardWidth,
});

/** The middle, on the page, of the canvas pixels that `change` alters, and how many they are. */
async function changedBy(page, change, selector = '#canvas-host canvas') {
  const compare = () =>
    page.locator(selector).evaluate((canvas) => {
      window.paintFrame();
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      copy.drawImage(canvas, 0, 0, width, height);
      const now = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
      const before = window.lastPicture ?? now;
      window.lastPicture = now;
      let [x, y, count] = [0, 0, 0];
      for (let i = 0; i < now.data.length / 4; i++) {
        const differs = (channel) =>
          Math.abs(now.data[4 * i + channel] - before.data[4 * i + channel]) > 60;
        if (![0, 1, 2, 3].some(differs)) continue;
        x += i % now.width;
        y += Math.floor(i / now.width);
        count++;
      }
      return { x: left + x / count, y: top + y / count, count };
    });
  await compare();
  await change();
  return compare();
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The colours on screen along a row of pixels. */
async function rowAt(page, x, y, width) {
  await page.evaluate(() => window.paintFrame());
  const png = await page.screenshot({ clip: { x, y, width, height: 1 } });
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const copy = new OffscreenCanvas(image.width, 1).getContext('2d');
    copy.drawImage(image, 0, 0);
    return Array.from({ length: image.width }, (_, i) => [...copy.getImageData(i, 0, 1, 1).data]);
  }, png.toString('base64'));
}

/** What is wrong with the HUD: small text, and parts that overlap each other or the play area, or leave the safe area. */
const hudFaults = (page, safeTop = 0) =>
  page.evaluate((least) => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((one) => one.getClientRects().length > 0);
    const faults = shown('#hud :is(dt, dd, p, span, b)')
      .filter((one) => one.textContent && parseFloat(getComputedStyle(one).fontSize) < 12)
      .map((one) => `"${one.textContent}" is small`);
    const panels = shown(
      '.scoreboard, .vitals, .hearts, .perks li, .stage-label, .chase, .pause-button, #play-area',
    ).map((one) => [one.className, one.getBoundingClientRect()]);
    for (const [i, [name, a]] of panels.entries()) {
      if (a.left < 0 || a.top < least || a.right > innerWidth || a.bottom > innerHeight) {
        faults.push(`${name} is outside`);
      }
      for (const [other, b] of panels.slice(i + 1)) {
        if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) {
          faults.push(`${name} overlaps ${other}`);
        }
      }
    }
    return faults;
  }, safeTop);

for (const game of ['asteroids', 'space', 'asteroids-overdrive']) {
  test(`${game} fills an upright phone, and refits with no new view`, async ({ page, player }) => {
    await begin(player, game);
    const tall = await stageOf(page);
    expect((tall.width * tall.height) / (PHONE.width * PHONE.height)).toBeGreaterThan(0.75);
    expect(tall.y + tall.height).toBeLessThanOrEqual(PHONE.height);

    const scoreboard = await page.locator('[data-stat=score]').elementHandle();
    const change = await changedBy(page, async () => {
      await resize(page, player, { width: 844, height: 390 });
      const wide = await stageOf(page);
      expect(wide.width / wide.height).toBeCloseTo(16 / 9, 2);
      await resize(page, player, PHONE);
    });
    expect(await stageOf(page)).toEqual(tall);
    expect(change.count).toBe(0);
    expect(await scoreboard.evaluate((one) => one.isConnected)).toBe(true);
  });
}

for (const game of gameIds) {
  test(`the fullest HUD of ${game} is legible and clear on phones`, async ({ page, player }) => {
    await begin(player, game);
    const timers = { shieldTicks: 300, rapidFireTicks: 300, multiplierTicks: 600 };
    await player.run('editStats', { score: 123_456, ...(game === 'space' && timers) });
    await page.evaluate(() => {
      const hud = document.querySelector('.hud-bar');
      hud.insertAdjacentHTML('beforeend', '<p class="chase">Record: 123,760 points</p>');
      document.body.dataset.device = 'touch';
    });
    const devtools = await page.context().newCDPSession(page);
    for (const size of [{ width: 320, height: 568 }, { width: 568, height: 320 }, PHONE]) {
      await resize(page, player, size);
      await expect(page.locator('[data-stat=score]')).toHaveText('123,456');
      for (const font of [24, 16]) {
        await devtools.send('Page.setFontSizes', { fontSizes: { standard: font } });
        for (const hand of ['left', 'right']) {
          await page.evaluate((side) => (document.body.dataset.hand = side), hand);
          const where = `${size.width} wide, ${font} px, ${hand} hand`;
          expect.soft(await hudFaults(page), where).toEqual([]);
        }
      }
    }
    await page.addStyleTag({ content: ':root { --safe-top: 47px; --safe-bottom: 34px }' });
    await expect.poll(() => hudFaults(page, 47)).toEqual([]);
  });
}

test("the climb's star counter and perks are one low row, clear of the hearts", async ({
  page,
  player,
}) => {
  await player.visit(`?game=voyage&seed=${WIN.seed}&rules=1`);
  await player.start();
  await skipTo(player, WIN.legs[0] - 400);
  for (const size of [PHONE, { width: 360, height: 640 }]) {
    await resize(page, player, size);
    const hearts = await page.locator('.hearts').boundingBox();
    const counter = await page.locator('.cargo').boundingBox();
    const perk = await page.locator('[data-perk]:visible').boundingBox();
    expect(perk.height).toBeCloseTo(perk.width, 0);
    expect(counter.height).toBeCloseTo(perk.height, 0);
    expect(counter.y >= hearts.y + hearts.height || counter.x >= hearts.x + hearts.width).toBe(
      true,
    );
  }
});

test.describe('a page that was pinched larger', () => {
  test.use({ isMobile: true, isFirstVisit: true });
  const scaleOf = (page) => page.evaluate(() => visualViewport.scale);

  async function pinch(page, from, to) {
    const touch = await thumbs(page);
    // Touches are given in the page's pixels, of which fewer show as it grows.
    const scale = await scaleOf(page);
    const apart = (gap) =>
      [-1, 1].map((side, id) => [id, (195 + (side * gap) / 2) / scale, 420 / scale]);
    await touch('touchStart', ...apart(from));
    for (let step = 1; step <= 10; step++)
      await touch('touchMove', ...apart(from + ((to - from) * step) / 10));
    await touch('touchEnd');
  }

  test('zooms out for a run, and can be pinched again on Pause', async ({ page, player }) => {
    await player.visit('?game=asteroids');
    await pinch(page, 80, 300);
    await expect.poll(() => scaleOf(page)).toBeGreaterThan(2);
    await player.start();
    await expect.poll(() => scaleOf(page)).toBe(1);
    await player.press('Escape', 'pause');
    await pinch(page, 80, 300);
    await expect.poll(() => scaleOf(page)).toBeGreaterThan(2);
    await player.press('Escape', 'play');
    await expect.poll(() => scaleOf(page)).toBe(1);
  });

  test('can be pinched back in a run where the browser allows no limit', async ({
    page,
    player,
  }) => {
    await player.visit('?game=asteroids');
    await page.evaluate(() =>
      Object.defineProperty(HTMLMetaElement.prototype, 'content', { get: () => '', set() {} }),
    );
    await pinch(page, 80, 300);
    await player.start();
    expect(await scaleOf(page)).toBeGreaterThan(2);
    await expect.poll(() => pinch(page, 340, 30).then(() => scaleOf(page))).toBe(1);
    await expect(page.locator('.screen')).toHaveCSS('touch-action', 'none');
  });
});

test('a rock is drawn where the turn puts it, and the rocket starts nose up', async ({
  page,
  player,
}) => {
  await begin(player, 'asteroids');
  const stage = await stageOf(page);
  const at = { x: 1000, y: 150 };
  const rock = await changedBy(page, () => player.run('spawn', 'asteroid', { ...at, ...STILL }));
  expect(distance(rock, turned(stage, at, 1280))).toBeLessThan(4);

  // Its fins and flame are behind its centre.
  await player.run('edit', 1, { x: -500, y: 360 });
  const rocket = await changedBy(page, () => player.run('edit', 1, { x: 640, y: 360 }));
  const centre = turned(stage, { x: 640, y: 360 }, 1280);
  expect(rocket.y - centre.y).toBeGreaterThan(1);
  expect(Math.abs(rocket.x - centre.x)).toBeLessThan(1);
});

test('the ship is in view in every corner of the turned field', async ({ page, player }) => {
  await begin(player, 'space');
  const stage = await stageOf(page);
  for (const [x, y] of [
    [8, 4.5],
    [-8, 4.5],
    [8, -4.5],
    [-8, -4.5],
  ]) {
    await player.run('edit', 1, { x, y });
    await player.frames(20);
    await page.evaluate(() => (window.alive = window.arcade.run.snapshot()));
    // The ship is unseen while it is dying.
    const ship = await changedBy(page, async () => {
      await player.run('editStats', { health: 0 });
      await player.run('step');
    });
    await page.evaluate(() => window.arcade.run.restore(window.alive));
    const across = (ship.x - stage.x) / stage.width - 0.5;
    expect(Math.sign(across)).toBe(-Math.sign(y));
    expect(Math.abs(across)).toBeLessThan(0.3);
    expect(Math.abs((ship.y - stage.y) / stage.height - 0.5)).toBeLessThan(0.4);
  }
});

test.describe('above the workbench', () => {
  test.use({ viewport: { width: 360, height: 1280 } });

  for (const { game, kind, at } of [
    { game: 'asteroids', kind: 'asteroid', at: { x: 1000, y: 150, ...STILL } },
    { game: 'space', kind: 'moon', at: { x: 7, y: 3, z: -6, vz: 0, ...STILL } },
  ]) {
    test(`a turned ${kind} is outlined and picked where it is drawn`, async ({ page, player }) => {
      await begin(player, game, '&profile');
      const stage = await stageOf(page);
      expect(stage.height).toBeGreaterThan(stage.width);
      let id;
      const spawn = async () => (id = await player.run('spawn', kind, at));
      const outline = await changedBy(page, spawn, '.hitboxes');
      await player.run('remove', id);
      const drawn = await changedBy(page, spawn);
      expect(distance(drawn, outline)).toBeLessThan(6);
      expect(drawn.x).toBeLessThan(stage.x + 0.4 * stage.width);
      expect(drawn.y).toBeLessThan(stage.y + 0.4 * stage.height);

      await page.mouse.click(drawn.x, drawn.y);
      await player.frames(1);
      await expect(page.locator('.details h2')).toHaveText(`${kind} #${id}`);
    });
  }

  for (const hasWebGL of [true, false]) {
    test(`the swarm is turned ${hasWebGL ? 'with' : 'without'} WebGL`, async ({ page, player }) => {
      if (!hasWebGL) await page.addInitScript(() => delete window.WebGLRenderingContext);
      await player.visit('?game=swarm&count=300&seed=1', 'play');
      await player.frames(1, Infinity);
      const body = (await player.state()).entities.at(-1);
      const dot = await changedBy(page, () => player.run('remove', body.id));
      const wanted = turned(await stageOf(page), body, fieldFor(300, swarm.rules).maxX);
      expect(distance(dot, wanted)).toBeLessThan(4);
    });
  }
});

test('the play area fits above the replay bar', async ({ page, player }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await begin(player, 'asteroids');
  await player.lose();
  await player.seconds(0.6);
  await player.click('Watch', 'replay');
  const gap = async () => {
    const stage = await stageOf(page);
    return (await page.locator('.replay-bar').boundingBox()).y - stage.y - stage.height;
  };
  await expect.poll(async () => Math.abs(await gap())).toBeLessThan(1);
});

paintedTest(
  "Doodle Jump's paper runs on to the edges, ruled all the way",
  async ({ page, player }) => {
    await begin(player, 'jump');
    await player.frames(1, Infinity);
    const stage = await stageOf(page);
    expect(stage.width / stage.height).toBeCloseTo(422 / 552, 2);
    const bar = await page.locator('.hud-bar').boundingBox();
    for (const y of [Math.ceil(bar.height) + 1, PHONE.height - 1]) {
      const reds = (await rowAt(page, 0, y, PHONE.width)).map(([red]) => red);
      expect(Math.min(reds[0], reds.at(-1))).toBeGreaterThan(190);
      expect(reds.filter((red, i) => red < reds[i - 1] - 6).length).toBeGreaterThan(18);
    }
    const spawn = () => player.run('spawn', 'normalPlatform', { x: 211, y: 20 });
    const unit = stage.width / 422;
    const wanted = { x: 211 * unit, y: stage.y + 20 * unit };
    expect(distance(await changedBy(page, spawn), wanted)).toBeLessThan(5);
  },
);

paintedTest('in forced colours the health bar shows how full it is', async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await begin(player, 'space');
  const { x, y, width, height } = await page.locator('.health').boundingBox();
  for (const health of [80, 25]) {
    await player.run('editStats', { health });
    await player.frames(1, Infinity);
    const row = await rowAt(page, x + 4, y + height / 2, width - 8);
    const empty = row.at(-1);
    const isFilled = (pixel) => pixel.some((value, i) => Math.abs(value - empty[i]) > 100);
    expect(row.findLastIndex(isFilled) / row.length).toBeCloseTo(health / 100, 0.7);
  }
});
