import { gameIds } from '#index';
import { expect, test } from './support/fixture.ts';
import { HIGH_QUALITY } from '#tools/support/frames';

/** Paints a frame, and keeps its pixels in the page under `name`. */
const keep = (page, name) =>
  page.evaluate((key) => {
    window.paintFrame();
    const canvas = document.querySelector('#canvas-host canvas');
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    window.kept = { ...window.kept, [key]: copy.getImageData(0, 0, canvas.width, canvas.height) };
  }, name);

/** Of the pixels painted in either picture, the share that differs. Two blanks give NaN. */
const difference = (page, ...names) =>
  page.evaluate((keys) => {
    const [a, b] = keys.map((key) => window.kept[key].data);
    if (a.length !== b.length) return 1;
    let [painted, changed] = [0, 0];
    for (let i = 0; i < a.length; i += 4) {
      if (a[i + 3] + b[i + 3] > 0) painted++;
      if ([0, 1, 2, 3].some((channel) => Math.abs(a[i + channel] - b[i + channel]) > 8)) changed++;
    }
    return changed / painted;
  }, names);

const measure = (page) =>
  page.evaluate(() => {
    window.runFrames(1, 0);
    const canvas = document.querySelector('#canvas-host canvas');
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    const { width, height } = document.querySelector('#play-area').getBoundingClientRect();
    const arena = document.querySelector('#arena');
    const room = arena.clientHeight - document.querySelector('.hud-bar').offsetHeight;
    return {
      shape: Math.max(width / height, height / width),
      isInside: Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1,
      isFull: Math.min(arena.clientWidth - width, room - height) < 1,
      isSharp: Math.abs(canvas.width - width * devicePixelRatio) < 1.5,
    };
  });

async function expectSharpOnEveryScreen(page, player) {
  const devtools = await page.context().newCDPSession(page);
  const { shape } = await measure(page);
  const change = async (width, height, deviceScaleFactor) => {
    const metrics = { width, height, deviceScaleFactor, mobile: false };
    await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
    await expect
      .poll(() => measure(page), { message: JSON.stringify(metrics), intervals: [25] })
      .toEqual({ shape: expect.closeTo(shape, 1), isInside: true, isFull: true, isSharp: true });
  };

  const before = await player.state();
  await change(360, 640, 1);
  await change(360, 640, 2);
  await change(640, 360, 1);
  expect(await player.state()).toEqual(before);

  // A board that was turned has paused already.
  if ((await player.screen()) === 'play') await player.press('Escape', 'pause');
  await keep(page, 'before');
  await change(300, 200, 1);
  await change(640, 360, 1.5);
  await keep(page, 'dense');
  expect(await difference(page, 'dense', 'dense'), 'it is drawn while paused').toBe(0);
  await change(640, 360, 1);
  await keep(page, 'after');
  expect(await difference(page, 'before', 'after')).toBeLessThan(0.002);
}

async function expectRedrawAfterLosingWebGL(page, player) {
  const tell = (method, event) =>
    page.evaluate(
      async ([name, type]) => {
        const canvas = document.querySelector('#canvas-host canvas');
        const gl = canvas.getContext('webgl2') ?? canvas.getContext('webgl');
        window.contextSwitch ??= gl.getExtension('WEBGL_lose_context');
        const done = new Promise((resolve) => canvas.addEventListener(type, resolve));
        window.contextSwitch[name]();
        await done;
      },
      [method, event],
    );
  await keep(page, 'before');
  const before = await player.state();

  await tell('loseContext', 'webglcontextlost');
  await player.seconds(1);
  expect(await player.screen()).toBe('pause');
  await player.press('Escape');
  await player.seconds(1);
  expect(await player.screen(), 'resumed with no picture').toBe('pause');
  expect(await player.state()).toEqual(before);

  await tell('restoreContext', 'webglcontextrestored');
  await keep(page, 'after');
  expect(await difference(page, 'before', 'after')).toBeLessThan(0.002);
  await player.press('Escape', 'play');
  await player.frames(6);
  expect((await player.state()).tick).toBe(before.tick + 6);
}

for (const game of gameIds) {
  test(`${game} refits to a new screen, and outlives the loss of WebGL`, async ({
    page,
    player,
  }) => {
    await page.addInitScript(HIGH_QUALITY);
    await player.visit(`?game=${game}&seed=3`);
    await player.start();
    // Its fox lands at 1.5 s, and a new view would lack the dust.
    await player.seconds(['jump-overdrive', 'voyage'].includes(game) ? 1.3 : 1.5);
    await expectSharpOnEveryScreen(page, player);
    await player.press('Escape', 'play');
    await expectRedrawAfterLosingWebGL(page, player);
  });
}

for (const [twist, hearts] of Object.entries({
  glass: ['full'],
  overcharged: ['full', 'full'],
  scavenger: ['full', 'empty', 'empty'],
})) {
  test(`the ${twist} twist shows only hearts that can be filled`, async ({ page, player }) => {
    await player.visit(`?game=voyage&seed=3&twist=${twist}`);
    await player.start();
    const shown = () =>
      page.locator('.hearts i:visible').evaluateAll((all) => all.map((one) => one.dataset.is));
    await player.frames(1, Infinity);
    expect(await shown()).toEqual(hearts);
  });
}
