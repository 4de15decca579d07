import { createRun } from '#index';
import { botSkipsTo } from '#tools/support/browser-bot';
import { download, openFile, upload } from '#tools/support/browser-files';
import { savedReplay } from '../../browser/support/challenges.ts';
import { expertIn, hasFullBuild, playerIn } from '../../browser/support/expert.ts';
import { expect, test } from '../../browser/support/fixture.ts';
import { hold, installPad, tap } from '../../browser/support/pad.ts';
import { rows } from '../../browser/support/records.ts';
import { centreOf, thumbs } from '../../browser/support/thumbs.ts';

const GAME = 'asteroids-overdrive';
const SEED = 7;
const LINK = `?game=${GAME}&seed=${SEED}&for=${GAME}&rules=1`;
const PHONE = { width: 390, height: 844 };

const figure = (number) => number.toLocaleString('en-US');
const numberIn = (text) => Number(text.replace(/\D/g, ''));
const charges = async (player) => (await player.entity('player')).charges;
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function begin(player, query = '') {
  await player.visit(LINK + query);
  await player.start();
}

/** An unedited run, which counts, with a perk and some points to its name. */
async function playWell(player) {
  await botSkipsTo(
    player.page,
    GAME,
    { seed: SEED, rulesVersion: 1 },
    ({ stats }) => stats.stage > 1,
  );
  return player.lose();
}

/** Puts a boulder on the rocket, and stops on the tick that takes the last heart. */
function loseLastHeart(page, at = {}) {
  return page.evaluate((place) => {
    const { run } = window.arcade;
    const rocket = () => run.state().entities.find(({ kind }) => kind === 'player');
    run.editStats({ hearts: 1 });
    run.edit(rocket().id, place);
    run.spawn('boulder', { x: rocket().x, y: rocket().y, vx: 0, vy: 0 });
    while (run.state().status === 'playing') run.step();
  }, at);
}

async function crash(player, at) {
  await loseLastHeart(player.page, at);
  await player.lose();
}

test.describe('on a laptop', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  const spill = (page) =>
    page.locator('.screen').evaluate((root) => root.scrollHeight - root.clientHeight);

  test('the card starts Overdrive at once, and its button opens Classic', async ({
    page,
    player,
  }) => {
    await player.visit('', 'home');
    for (const key of Array(5).fill('ArrowDown')) await player.press(key);
    await player.press('Enter', 'landing');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Asteroids');
    await player.press('Escape', 'home');
    await player.press('ArrowRight');
    await expect(player.button('Doodle Jump Overdrive')).toBeFocused();
    await player.press('ArrowLeft');
    await player.press('Enter', 'play');
    await player.frames(3);
    await expect(page.locator('.hints kbd').first()).toBeVisible();

    await player.press('Escape', 'pause');
    await player.visit(LINK);
    await expect(player.button('How to play')).toHaveCount(0);
    await expect(page.locator('.controls li > span')).toHaveText(['Fly', 'Dash', 'Pause']);
    await player.visit('', 'home');
    await expect(player.button('Continue Asteroids Overdrive')).toBeFocused();
    expect(await spill(page)).toBe(0);
  });

  test('game over names the culprit, and leaves the wreck in view', async ({ page, player }) => {
    await begin(player);
    for (const x of [200, 1080]) {
      await crash(player, { x, y: 360 });
      await expect(page.getByRole('alert')).toContainText(/Game over.*boulder.*sets no record/);
      expect(await page.locator('.cause img').evaluate((one) => one.naturalWidth)).toBeGreaterThan(
        0,
      );
      await expect(page.locator('#canvas-host canvas')).toBeVisible();
      await expect(page.locator('[data-stat=score]')).toBeHidden();
      const wreck = { x: x - 150, y: 210, width: 300, height: 300 };
      expect(overlap(wreck, await page.locator('.run-summary').boundingBox())).toBe(false);
      await player.seconds(0.5);
      await player.click('Again', 'play');
    }
  });
});

test('game over, the top ten and Home show the score, stage, perks and medal', async ({
  page,
  player,
}) => {
  await player.visit(LINK);
  const thresholds = (await page.locator('.medal-track li').allTextContents()).map(numberIn);
  await player.start();
  await botSkipsTo(
    page,
    GAME,
    { seed: SEED, rulesVersion: 1 },
    ({ stats }) => stats.stage > 1 && stats.score >= thresholds[0],
  );
  const { score, stage } = await player.lose();
  const won = thresholds.findLastIndex((least) => score >= least);
  const medal = `${['Bronze', 'Silver'][won]} medal`;
  const next = `${figure(thresholds[won + 1] - score)} short of ${['silver', 'gold'][won]}`;
  const result = page.getByRole('alert');
  await expect(result).toContainText(`${figure(score)} pointsNew record!${medal}${next}`);
  await expect(result).toContainText(`Stage ${stage} · `);
  const { perks } = await player.entity('player');
  await expect(page.getByRole('list', { name: 'Build' }).getByRole('listitem')).toHaveCount(
    perks.split(',').length,
  );

  await player.seconds(0.5);
  await player.click('Again', 'play');
  await player.lose();
  await expect(result).toContainText(`Best on Rules 1: ${figure(score)} points`);
  await player.seconds(0.5);
  await player.press('Escape', 'landing');
  await expect(rows(page).first().locator('td')).toContainText([figure(score), String(stage)]);
  await expect(rows(page).first().getByAltText(medal)).toBeVisible();
  await player.click('Home', 'home');
  await player.click(`${medal} Best: ${figure(score)}`, 'landing');
});

test('mashing a key plays again within 1.5 s of the last heart, with no dash', async ({
  page,
  player,
}) => {
  await begin(player);
  const full = await charges(player);
  for (const key of ['Space', 'KeyX', 'Enter']) {
    await loseLastHeart(page);
    const lostAt = await page.evaluate(() => performance.now());
    const elapsed = () => page.evaluate((since) => performance.now() - since, lostAt);
    while ((await player.screen()) === 'play') await player.frames(1, 20);
    const overAt = await elapsed();
    while ((await player.screen()) === 'game-over' && (await elapsed()) < 2000) {
      await page.keyboard.down(key);
      await player.frames(1, 20);
      await page.keyboard.up(key);
    }
    await player.frames(2);
    expect(await elapsed(), key).toBeLessThanOrEqual(1500);
    expect((await elapsed()) - overAt).toBeGreaterThanOrEqual(400);
    expect(await player.screen()).toBe('play');
    expect((await player.state()).tick).toBeGreaterThan(0);
    expect(await charges(player), key).toBe(full);
  }
});

test('game over ignores a held key, and at first a late dodge', async ({ page, player }) => {
  await begin(player);
  await page.keyboard.down('KeyX');
  await crash(player);
  await player.seconds(0.5);
  await page.keyboard.down('KeyX');
  await page.keyboard.up('KeyX');
  await player.press('ArrowDown', 'game-over');
  await expect(player.button('Again')).toBeFocused();
  await player.seconds(0.6);
  await player.press('ArrowDown');
  await expect(player.button('Again')).not.toBeFocused();
});

test("keys fly and dash as in Node, and the run's replay shows no hints", async ({
  page,
  player,
}) => {
  const run = createRun(GAME, { seed: SEED, rulesVersion: 1 });
  await begin(player);
  for (const [keys, input] of [
    [['ArrowRight', 'Space'], { x: 1, fire: true }],
    [['KeyW', 'KeyX'], { y: -1, alt: true }],
    [['ArrowLeft', 'KeyS'], { x: -1, y: 1 }],
  ]) {
    for (const key of keys) await page.keyboard.down(key);
    await player.frames(15, 30);
    for (const key of keys) await page.keyboard.up(key);
    for (let tick = 0; tick < 30; tick++) run.step(input);
    expect(await player.run('hash')).toBe(run.hash());
  }
  await player.lose();
  const ending = await page.getByRole('alert').textContent();
  const file = await savedReplay(player);
  await player.click('Watch', 'replay');
  await player.frames(15, 30);
  await expect(page.locator('[data-stat=score]')).toBeVisible();
  await expect(page.locator('.hints')).toHaveCount(0);
  await player.click('Close', 'game-over');
  await expect(page.getByRole('alert')).toHaveText(ending);
  await expect(page.locator('#canvas-host canvas')).toBeVisible();

  await player.click('Home', 'home');
  await openFile(page, file);
  await player.reaches('replay-file');
  await player.click('Play this seed', 'play');
  expect(await player.state()).toMatchObject({ game: GAME, seed: SEED, tick: 0 });
});

test('a gamepad goes from Home through a run and into the next', async ({ page, player }) => {
  await page.addInitScript(installPad);
  await player.visit(`?seed=${SEED}`, 'home');
  await player.frames(1);
  await tap(player, ...Array(4).fill('Down'), 'A');
  await player.reaches('play');
  const full = await charges(player);
  await player.frames(2);
  await expect(page.locator('.hints').getByText('Left stick')).toBeVisible();
  await tap(player, 'B');
  expect(await charges(player)).toBeLessThan(full);

  await crash(player);
  await player.seconds(0.5);
  await tap(player, 'B');
  expect(await player.screen()).toBe('game-over');
  await hold(page, 'A');
  await player.frames(5);
  expect([await player.screen(), await charges(player)]).toEqual(['play', full]);
  await hold(page, 'A', false);
  await player.frames(1);
  await tap(player, 'A');
  expect(await charges(player)).toBeLessThan(full);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('thumbs fly and dash upright, and Again is where Dash was', async ({ page, player }) => {
    const touch = await thumbs(page);
    await player.visit(`?seed=${SEED}`, 'home');
    await player.button('Asteroids Overdrive').tap();
    await player.reaches('play');
    const { width, height } = await page.locator('#play-area').boundingBox();
    expect((width * height) / (PHONE.width * PHONE.height)).toBeGreaterThan(0.75);
    const dash = page.locator('#thumb-buttons span');
    await expect(dash).toHaveText(['Dash']);
    const dashAt = await centreOf(dash);

    const before = await player.entity('player');
    await touch('touchStart', [0, 100, 600]);
    await touch('touchMove', [0, 100, 540]);
    await player.frames(10);
    // Up the screen is to the right on the board.
    expect((await player.entity('player')).x).toBeGreaterThan(before.x);
    await touch('touchStart', [0, 100, 540], [1, ...dashAt]);
    await player.frames(2);
    expect(await charges(player)).toBeLessThan(before.charges);
    await touch('touchEnd');

    await crash(player);
    await page.touchscreen.tap(...dashAt);
    expect(await player.screen()).toBe('game-over');
    await player.seconds(0.5);
    await page.touchscreen.tap(...dashAt);
    await player.reaches('play');
  });
});

for (const [width, height] of [
  [1280, 720],
  [390, 844],
  [844, 390],
  [320, 568],
]) {
  test.describe(`at ${width} x ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000, isMobile: width < 1000 });

    test('game over fits, and the last result covers nothing in the next run', async ({
      page,
      player,
    }) => {
      await begin(player);
      const { score } = await playWell(player);
      for (const one of await page.getByRole('button').all())
        await expect(one).toBeInViewport({ ratio: 1 });
      await player.seconds(0.5);
      await player.press('Enter', 'play');
      await player.frames(2);
      const bulletin = page.getByText(`Last run: ${figure(score)} points`);
      const box = await bulletin.boundingBox();
      const others = page.locator(
        '.hints li, .banner, .hud-bar, .chase, .pause-button, #thumb-buttons span',
      );
      const shown = await others.filter({ visible: true }).all();
      expect(shown.length).toBeGreaterThan(3);
      for (const other of shown) {
        expect.soft(overlap(box, await other.boundingBox()), await other.textContent()).toBe(false);
      }
      await player.seconds(3);
      await expect(bulletin).toHaveCount(0);
    });
  });
}

test('version 2 shows three portals, a full build, and a win over the Pulsar', async ({
  page,
  player,
}) => {
  await player.visit(`?game=${GAME}&seed=${SEED}&for=${GAME}&rules=2&pilot=owl&heat=1`);
  await player.start();
  const expert = expertIn(page, GAME, { seed: SEED, rulesVersion: 2, pilot: 'owl', heat: 1 });
  await expert.playsUntil(({ entities }) => entities.some(({ kind }) => kind === 'portal'));
  await expect(page.locator('.gate-sign small')).toHaveText(['New', 'New', 'New']);

  await expert.playsUntil(({ entities }) => entities.some(({ kind }) => kind === 'pulsar'));
  await expect(page.locator('.stage-label')).toContainText('The Pulsar');
  await expect(page.locator('.sky img').last()).toHaveAttribute('src', /dead-star/);
  await expert.playsUntil(({ events }) => events.some(({ type }) => type === 'won'));

  const { evolutions } = playerIn(await expert.playsUntil(hasFullBuild));
  await expect(page.locator('.perks .evolution:visible')).toHaveCount(evolutions.split(',').length);
  await player.seconds(1);
  expect(await player.state()).toMatchObject({ status: 'playing', stats: { won: true } });
});

test('Again keeps to the daily run', async ({ page, player }) => {
  await player.visit(`?game=${GAME}`);
  await player.click('Daily run', 'play');
  const { seed } = await player.state();
  expect(String(seed)).toMatch(/^20\d{6}$/);
  await player.lose();
  await expect(page.getByRole('alert')).toContainText('Daily run');
  await player.seconds(0.5);
  await player.press('Enter', 'play');
  expect((await player.state()).seed).toBe(seed);
});

test('an export carries a result and its replay to another browser', async ({
  page,
  player,
  friend: other,
}) => {
  await begin(player);
  const { score } = await playWell(player);
  await player.seconds(0.5);
  await player.press('Escape', 'landing');
  await player.click('Settings', 'settings');
  const backup = await download(page, 'Export');

  await other.visit(LINK);
  await other.click('Settings', 'settings');
  await upload(other.page, 'Import', backup);
  await other.page.getByText('Imported').waitFor();
  await other.click('Close', 'landing');
  await expect(rows(other.page)).toContainText([figure(score)]);
  await other.click('Watch', 'replay');
});

test.describe('beside the workbench', () => {
  test.use({ viewport: { width: 1100, height: 600 } });

  test('its systems are timed, and its last frame can be inspected', async ({ page, player }) => {
    await begin(player, '&profile');
    await player.frames(30);
    await expect(page.locator('.workbench')).toContainText('hearts');
    await crash(player);
    await player.button('Inspector').click();
    await player.frames(1);
    await expect(page.locator('.workbench')).toContainText('boulder');
    await player.seconds(0.5);
    await player.click('Again', 'play');
    await player.frames(6);
    await expect(page.getByLabel('Tick', { exact: true })).toHaveValue(/^\d$/);
  });
});
