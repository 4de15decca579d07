import { createRun, gameIds } from '#index';
import { SEVEN_GAMES } from '#tools/support/seven-games';
import { expect, test } from '../../browser/support/fixture.ts';
import { mean, pixelsAround } from '../../browser/support/pixels.ts';
import { swarm } from '#games/swarm/sim/game';
import { fieldFor } from '#games/swarm/sim/field';
import { openFile } from '#tools/support/browser-files';

test.use({ viewport: { width: 900, height: 500 } });

const LINK = '?game=swarm&count=300&seed=1';
const bodies = (page) => page.locator('[data-stat=bodies]');
const notices = (page) => page.locator('#notices');

/** Solid at a body's centre, for a few bodies, and mostly clear over the field. */
async function expectDrawn(page, player) {
  const { maxX, maxY } = fieldFor(300, swarm.rules);
  const opacity = async (point, reach) =>
    mean(await pixelsAround(page, point, reach, maxX), ({ alpha }) => alpha);
  const { entities } = await player.state();
  for (const body of [entities[20], entities[150], entities[280]])
    expect(await opacity(body, 2)).toBeGreaterThan(150);
  expect(await opacity({ x: maxX / 2, y: maxY / 2 }, 60)).toBeLessThan(90);
}

test('a link runs it beside the profiler, and it leaves nothing behind', async ({
  page,
  player,
}) => {
  await player.visit(LINK, 'play');
  await expect(bodies(page)).toHaveText('300');
  await expect(page.getByRole('complementary', { name: 'Workbench' })).toBeVisible();
  await player.frames(10);
  await expect(page.locator('.systems')).toContainText('deflection');
  await expectDrawn(page, player);

  await player.press('Escape', 'pause');
  const { tick } = await player.state();
  expect(tick).toBeGreaterThan(0);
  await player.frames(3);
  expect((await player.state()).tick).toBe(tick);
  await player.click('Quit', 'home');
  const addedGames = gameIds.length - SEVEN_GAMES.length;
  await expect(page.locator('.card')).toHaveCount(3 + addedGames);
  await expect(page.locator('#screen')).not.toContainText('Swarm');
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('swarm');
});

test('the profiler opens it with a chosen count, and refuses too many', async ({
  page,
  player,
}) => {
  await player.visit('?profile', 'home');
  await page.getByLabel('Bodies').fill('200001');
  await player.click('Run the stress scene', 'home');
  await expect(notices(page)).toContainText('from 1 to 200000');
  for (const count of ['300', '1']) {
    await page.getByLabel('Bodies').fill(count);
    await player.click('Run the stress scene', 'play');
    await expect(bodies(page)).toHaveText(count);
    expect(new URL(page.url()).searchParams.get('count')).toBe(count);
  }
});

test('a link with too large a count gets a notice and the default', async ({ page, player }) => {
  await player.visit('?game=swarm&count=200001', 'play');
  await expect(notices(page)).toContainText('from 1 to 200000');
  await expect(bodies(page)).toHaveText('10,000');
  const notice = await page.locator('.notice').boundingBox();
  expect(notice.x + notice.width).toBeLessThan((await page.locator('.workbench').boundingBox()).x);
});

test('it crawls through slow frames, and its rows hold still under the pointer', async ({
  page,
  player,
}) => {
  await player.visit(LINK, 'play');
  await player.button('Inspector').click();
  await player.frames(4, 1);
  expect((await player.state()).tick).toBe(3);
  await expect(page.getByText('No entity is selected.')).toBeVisible();
  const first = page.locator('.kinds tbody [aria-pressed]').first();
  await first.hover();
  const label = await first.textContent();
  await player.frames(30);
  await expect(page.getByRole('textbox', { name: 'Tick' })).toHaveValue('33');
  await expect(first).toHaveText(label);
  await page.mouse.move(0, 0);
  await expect(first).not.toHaveText(label);
});

test('it is drawn again after the graphics are reset', async ({ page, player }) => {
  await player.visit(LINK, 'play');
  await page.evaluate(async () => {
    const canvas = document.querySelector('#canvas-host canvas');
    const gl = canvas.getContext('webgl') ?? canvas.getContext('webgl2');
    const extension = gl.getExtension('WEBGL_lose_context');
    const next = (type) => new Promise((done) => canvas.addEventListener(type, done));
    extension.loseContext();
    await next('webglcontextlost');
    // The browser allows a restore only once the event is over.
    await new Promise((done) => Object.assign(new Image(), { onerror: done, src: 'data:,' }));
    extension.restoreContext();
    await next('webglcontextrestored');
  });
  await player.frames(5);
  await expectDrawn(page, player);
});

test('it is drawn without WebGL', async ({ page, player }) => {
  await page.addInitScript(() => delete window.WebGLRenderingContext);
  await player.visit(LINK, 'play');
  await player.frames(5);
  const isFlat = (canvas) => canvas.getContext('2d') !== null;
  expect(await page.locator('#canvas-host canvas').evaluate(isFlat)).toBe(true);
  await expectDrawn(page, player);
});

test('its replay is refused on Home', async ({ page, player }) => {
  const run = createRun('swarm', { count: 300, seed: 1 });
  run.step();
  const buffer = Buffer.from(run.replay());
  await player.visit('', 'home');
  await openFile(page, buffer);
  await expect(notices(page)).toContainText("can't be shown here");
  await player.reaches('home');
});
