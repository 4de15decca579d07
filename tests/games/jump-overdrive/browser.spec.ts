import { botSkipsTo } from '#tools/support/browser-bot';
import { expertIn, hasFullBuild, playerIn } from '../../browser/support/expert.ts';
import { expect, test } from '../../browser/support/fixture.ts';
import { rows } from '../../browser/support/records.ts';
import { installSensor } from '../../browser/support/sensor.ts';
import { centreOf, thumbs } from '../../browser/support/thumbs.ts';

const GAME = 'jump-overdrive';
const SEED = 3;
const LINK = `?game=${GAME}&seed=${SEED}&for=${GAME}&rules=1`;
const PHONE = { width: 390, height: 844 };

async function begin(player) {
  await player.visit(LINK);
  await player.start();
}

async function beginVersion2(page, player) {
  await player.visit(`?game=${GAME}&seed=${SEED}&for=${GAME}&rules=2&pilot=rabbit&heat=1`);
  await player.start();
  return expertIn(page, GAME, { seed: SEED, rulesVersion: 2, pilot: 'rabbit', heat: 1 });
}

const has =
  (wanted) =>
  ({ entities }) =>
    entities.some(({ kind }) => kind === wanted);

/** The way that the fox is going, a moment after `act`. */
async function wayAfter(player, act) {
  await player.run('edit', (await player.entity('player')).id, { vx: 0 });
  await act();
  await player.frames(4);
  return Math.sign((await player.entity('player')).vx);
}

test('it opens from its card, and the keys steer and shoot', async ({ page, player }) => {
  await player.visit(`?seed=${SEED}`, 'home');
  await player.click('Doodle Jump Overdrive', 'play');
  await player.frames(3);
  const hint = page.locator('.hints li', { hasText: 'Steer' });
  await expect(hint).toBeVisible();
  for (const [key, way] of Object.entries({ ArrowRight: 1, KeyA: -1 })) {
    expect(await wayAfter(player, () => page.keyboard.down(key))).toBe(way);
    await page.keyboard.up(key);
  }
  await player.seconds(3);
  await expect(hint).toBeHidden();
  await player.press('Space');
  await player.frames(2);
  expect(await player.entity('acorn')).toBeDefined();
});

test('on a laptop the tower fills the height under the HUD, with the hints beside it', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await begin(player);
  const stage = await page.locator('#play-area').boundingBox();
  expect(stage.y + stage.height).toBeCloseTo(720, 0);
  expect(stage.height).toBeGreaterThan(650);
  await player.frames(3);
  const { x, width } = await page.locator('.hints').boundingBox();
  expect(x + width).toBeLessThan(stage.x);
});

test('each stage turns to its paper, which holds still if motion is reduced', async ({
  page,
  player,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await begin(player);
  for (const [index, paper] of ['meadow', 'storm', 'night', 'orbit'].entries()) {
    await player.run('editStats', { stage: index + 1 });
    await player.seconds(0.4);
    await expect(page.locator('[data-paper]')).toHaveAttribute('data-paper', paper);
    await expect(page.locator('[data-paper] div').last()).toHaveCSS('translate', '0px');
    if (index < 3) await expect(page.locator('.darkness')).toBeVisible({ visible: index === 2 });
  }
});

test('game over names the culprit, Again restarts, and the run can be raced', async ({
  page,
  player,
}) => {
  await begin(player);
  await botSkipsTo(
    page,
    GAME,
    { seed: SEED, rulesVersion: 1 },
    ({ stats }) => stats.cameraY < -1500,
  );
  await player.lose();
  await expect(page.getByRole('alert')).toContainText(/Game over.*Stage \d/);
  await expect(page.getByRole('alert')).not.toContainText('Out of hearts');
  await expect(page.locator('.cause img')).not.toHaveJSProperty('naturalWidth', 0);
  await player.seconds(0.5);
  await player.click('Again', 'play');
  expect(await player.state()).toMatchObject({ tick: 0, status: 'playing' });

  await player.visit(LINK);
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByRole('columnheader', { name: 'CameraY' })).toHaveCount(0);
  await player.click(/Race/, 'play');
  await player.idle(400);
  await player.frames(2);
  await expect(page.locator('.ghost-gap')).toHaveText(
    /^(Level with|\d+ m (behind|ahead of)) the ghost$/,
  );
});

test('version 2 shows a full build, and a win over the Ink Kraken', async ({ page, player }) => {
  const expert = await beginVersion2(page, player);
  await expert.playsUntil(has('kraken'));
  await expect(page.locator('.stage-label')).toContainText('The Ink Kraken');
  await expect(page.locator('[data-paper]').last()).toHaveAttribute('data-paper', 'inkwell');
  await expert.playsUntil(({ events }) => events.some(({ type }) => type === 'won'));

  const { evolutions } = playerIn(await expert.playsUntil(hasFullBuild));
  await expect(page.locator('.perks .evolution:visible')).toHaveCount(evolutions.split(',').length);
  await player.seconds(1);
  expect(await player.state()).toMatchObject({ status: 'playing', stats: { won: true } });
});

for (const viewport of [PHONE, { width: 320, height: 568 }]) {
  test(`at ${viewport.width} px, three notes fit over their gates' columns`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize(viewport);
    const expert = await beginVersion2(page, player);
    const notes = page.getByRole('list', { name: 'Choices ahead' }).getByRole('listitem');
    for (const stage of [1, 2, 3]) {
      await expert.playsUntil((state) => state.stats.stage === stage && has('gate')(state));
      await expect(notes).toHaveCount(3);
      await expect(notes.locator('strong')).toHaveText(
        await page.locator('.gate-sign strong').allTextContents(),
      );
      for (const [column, note] of (await notes.all()).entries()) {
        const { x, y, width, height } = await note.boundingBox();
        expect(Math.floor((3 * (x + width / 2)) / viewport.width)).toBe(column);
        expect(y + height).toBeLessThan(viewport.height / 3);
        expect(await note.evaluate((one) => one.scrollWidth - one.clientWidth)).toBe(0);
      }
    }
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('the tower fills it, and one thumb steers while another shoots', async ({
    page,
    player,
  }) => {
    const touch = await thumbs(page);
    await player.visit(LINK);
    await player.button('Play game!').tap();
    await player.reaches('play');
    const { width, height } = await page.locator('#play-area').boundingBox();
    expect((width * height) / (PHONE.width * PHONE.height)).toBeGreaterThan(0.75);

    expect(await wayAfter(player, () => touch('touchStart', [1, 330, 500]))).toBe(1);
    await touch('touchEnd');
    const shoot = await centreOf(page.locator('#thumb-buttons').getByText('Shoot'));
    const both = () => touch('touchStart', [1, 50, 600], [2, ...shoot]);
    expect(await wayAfter(player, both)).toBe(-1);
    expect(await player.entity('acorn')).toBeDefined();
  });

  test('the HUD is above the tower, and Shoot and the hints below it', async ({ page, player }) => {
    await player.visit(LINK);
    await player.button('Play game!').tap();
    await player.reaches('play');
    await player.frames(3);
    const stage = await page.locator('#play-area').boundingBox();
    for (const part of ['.pause-button', '.hud-bar']) {
      const { y, height } = await page.locator(part).boundingBox();
      expect(y + height, part).toBeLessThanOrEqual(stage.y);
    }
    for (const part of ['#thumb-buttons span', '.hints']) {
      const { y, height } = await page.locator(part).boundingBox();
      expect(y, part).toBeGreaterThanOrEqual(stage.y + 0.98 * stage.height);
      expect(y + height, part).toBeLessThanOrEqual(PHONE.height);
    }
  });

  test('tilt steers', async ({ page, player }) => {
    await page.addInitScript(installSensor, { answer: 'granted', lean: { beta: 60, gamma: 0 } });
    await player.visit(LINK);
    const toggle = page.getByRole('switch', { name: 'tilting' });
    await toggle.tap();
    await expect(toggle).toBeChecked();
    await player.button('Play game!').tap();
    await player.reaches('play');
    for (const way of [0, -1, 1]) {
      const lean = (gamma) => ((window.lean = { beta: 60, gamma }), window.report());
      expect(await wayAfter(player, () => page.evaluate(lean, 50 * way))).toBe(way);
    }
  });
});
