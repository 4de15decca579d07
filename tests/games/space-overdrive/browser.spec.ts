import { readFileSync } from 'node:fs';
import { pathOf } from '#tools/support/replay-files';
import { InputTape } from '#engine/replay/tape';
import { openFile } from '#tools/support/browser-files';
import { expertIn, hasFullBuild, playerIn } from '../../browser/support/expert.ts';
import { expect, test } from '../../browser/support/fixture.ts';
import { pixelsAround } from '../../browser/support/pixels.ts';
import { centreOf, thumbs } from '../../browser/support/thumbs.ts';

const GAME = 'space-overdrive';
const WIN = readFileSync(pathOf(`${GAME}-v1.json`), 'utf8');

async function begin(player, seed = 3) {
  await player.visit(`?game=${GAME}&seed=${seed}&for=${GAME}&rules=1`);
  await player.start();
}

/** A bomber, in the reticle and out of the gun's line. */
async function targetBeside(player) {
  const { x, y } = await player.entity('player');
  await player.run('spawn', 'bomber', { x: 1.3 * x + 3.2, y: 1.3 * y, z: -15 });
}

const isRolling = async (player) => {
  const { tick, entities } = await player.state();
  return entities[0].rollsUntil > tick;
};

test('it opens from its card, and the keys fly, lock on and roll', async ({ page, player }) => {
  await player.visit('?seed=3', 'home');
  await player.click('Space Game Overdrive', 'play');
  await page.keyboard.down('ArrowUp');
  await player.frames(5);
  await page.keyboard.up('ArrowUp');
  expect((await player.entity('player')).y).toBeCloseTo(1);

  await targetBeside(player);
  await page.keyboard.down('Space');
  await player.frames(9);
  expect((await player.state()).stats.locks).toBe(1);
  await page.keyboard.up('Space');
  await player.frames(2);
  expect(await player.entity('missile')).toBeDefined();
  await player.press('KeyX');
  await player.frames(2);
  expect(await isRolling(player)).toBe(true);

  await player.run('editStats', { gun: 2 });
  await player.frames(1);
  await expect(page.locator('[data-stat=gun]')).toHaveText('Twin');
});

test.describe('on an upright phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('it fills the screen, and one thumb flies while the other locks on or rolls', async ({
    page,
    player,
  }) => {
    await begin(player);
    const { width, height } = await page.locator('#play-area').boundingBox();
    expect((width * height) / (390 * 844)).toBeGreaterThan(0.75);
    const touch = await thumbs(page);
    await touch('touchStart', [0, 100, 500]);
    await touch('touchMove', [0, 100, 420]);
    await player.frames(3);
    // Up the screen is along the field's x.
    expect((await player.entity('player')).vx).toBeGreaterThan(0);
    await touch('touchEnd', [0, 100, 420]);
    await touch('touchStart', [0, 100, 500]);

    const button = (name) => centreOf(page.locator('#thumb-buttons').getByText(name));
    await targetBeside(player);
    const lock = [1, ...(await button('Lock on'))];
    await touch('touchStart', [0, 100, 500], lock);
    await player.frames(9);
    expect((await player.state()).stats.locks).toBe(1);
    await touch('touchEnd', lock);
    await touch('touchStart', [0, 100, 500], [2, ...(await button('Roll'))]);
    await player.frames(2);
    expect(await isRolling(player)).toBe(true);
  });
});

test('a strike that is marked below the picture gets a sign at its edge', async ({
  page,
  player,
}) => {
  await begin(player);
  await page.keyboard.down('ArrowUp');
  await player.seconds(1);
  const redAtTheEdge = async () => {
    const pixels = await pixelsAround(page, { x: 640, y: 680 }, 40, 1280);
    return pixels.filter(({ red, green, blue }) => red > 180 && red > 1.5 * Math.max(green, blue))
      .length;
  };
  expect(await redAtTheEdge()).toBe(0);
  await player.run('spawn', 'flak', { x: 0, y: -4.5 });
  expect(await redAtTheEdge()).toBeGreaterThan(50);
});

test('a win ends in victory, and sets a record', async ({ page, player }) => {
  const { seed, inputs, score } = JSON.parse(WIN);
  const [tape, all] = [new InputTape(inputs), []];
  for (let input = tape.next(); input; input = tape.next()) all.push({ ...input[0] });
  await begin(player, seed);
  await player.fastForward(all);
  await player.reaches('game-over');
  await expect(page.getByRole('heading', { name: 'Victory' })).toBeVisible();
  await expect(page.locator('.points')).toContainText(score.toLocaleString('en'));
  await player.seconds(0.5);
  await player.press('Enter', 'play');
  expect((await player.state()).stats).toMatchObject({ won: false, stage: 1 });
});

test('a whole win is drawn from the meshes that it began with', async ({ page, player }) => {
  const meshes = () => page.evaluate(() => Number(document.querySelector('canvas').dataset.meshes));
  await player.visit('', 'home');
  await openFile(page, WIN);
  await player.reaches('replay-file');
  await player.click('Watch', 'replay');
  await player.frames(2);
  const atStart = await meshes();
  expect(atStart).toBeGreaterThan(0);
  // Eight ticks a frame.
  for (let tick = 0; tick < JSON.parse(WIN).ticks; tick += 4000) await player.frames(500, 7.5);
  expect((await player.state()).stats.won).toBe(true);
  expect(await meshes()).toBe(atStart);
});

const gatesIn = ({ entities }) => entities.filter(({ perk }) => perk !== undefined);
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const game of [GAME, 'asteroids-overdrive']) {
  test(`the three signs of ${game} stay apart and on the screen`, async ({ page, player }) => {
    await player.visit(`?game=${game}&seed=3`);
    await player.start();
    // By the third offer, a sign has a level and an evolution to show too.
    const hasLongSigns = (state) =>
      gatesIn(state).length === 3 && playerIn(state).build.includes(':2');
    await expertIn(page, game, { seed: 3 }).playsUntil(hasLongSigns);
    const { id } = await player.entity('player');
    const corners =
      game === GAME
        ? [
            { x: -8, y: 4.5 },
            { x: 8, y: -4.5 },
          ]
        : [{}];
    for (const [width, height] of [
      [1280, 720],
      [390, 844],
      [320, 568],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('body[data-upright]')).toHaveCount(Number(height > width));
      for (const corner of corners) {
        await player.run('edit', id, corner);
        await player.frames(2, Infinity);
        const signs = await page.locator('.gate-sign').all();
        const boxes = await Promise.all(signs.map((sign) => sign.boundingBox()));
        const hud = await page.locator('.hud-bar').boundingBox();
        expect(boxes).toHaveLength(3);
        for (const [i, box] of boxes.entries()) {
          expect(Math.min(box.x, box.y)).toBeGreaterThanOrEqual(0);
          expect(box.x + box.width).toBeLessThanOrEqual(width);
          expect(box.y + box.height).toBeLessThanOrEqual(height);
          expect([hud, ...boxes.slice(i + 1)].filter((other) => overlap(box, other))).toEqual([]);
        }
      }
    }
  });
}

test('the HUD shows the pilot, the heat and a whole build', async ({ page, player }) => {
  const options = { seed: 3, pilot: 'owl', heat: 1 };
  await player.visit(`?game=${GAME}&${new URLSearchParams(options)}`);
  await player.start();
  const state = await expertIn(page, GAME, options).playsUntil(hasFullBuild);
  const { build, evolutions } = playerIn(state);
  await expect(page.locator('.stage-label').getByAltText('Owl')).toBeVisible();
  await expect(page.locator('.stage-label')).toContainText('Heat 1');
  const shown = await page
    .locator('.perks [data-perk]:visible')
    .evaluateAll((icons) => icons.map(({ dataset }) => `${dataset.perk}:${dataset.level}`));
  expect(shown).toEqual([...build.split(','), ...evolutions.split(',').map((id) => `${id}:1`)]);
});

test('slow frames lower the resolution', async ({ page, player }) => {
  const resolution = () =>
    page.locator('#canvas-host canvas').evaluate((canvas) => canvas.width / canvas.clientWidth);
  await begin(player);
  await player.frames(70);
  expect(await resolution()).toBeCloseTo(1, 1);
  await player.frames(50, 20);
  expect(await resolution()).toBeLessThan(0.8);
});

test.describe('if its rules fail to download', () => {
  test.use({ expectedErrors: /Failed to load resource/, serviceWorkers: 'block' });

  test('it says so, and the other games play', async ({ page, player }) => {
    await page.route('**/versions-*.js', (route) => route.abort());
    await player.visit(`?game=${GAME}`);
    await player.button('Play game!').click();
    await expect(page.locator('.notice')).toContainText('Space Game Overdrive could not be loaded');
    await player.reaches('landing');
    await page.unrouteAll();
    await player.visit('?game=asteroids-overdrive');
    await player.start();
  });
});
