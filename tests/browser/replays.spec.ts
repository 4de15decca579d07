import { writeFileSync } from 'node:fs';
import { writeReplay } from '#engine/replay/format';
import { createRun, playReplay } from '#index';
import { botRun, steps } from '../support/runs.ts';
import { botSkipsTo } from '#tools/support/browser-bot';
import { openFile, openPath } from '#tools/support/browser-files';
import { savedReplay, inShare } from './support/challenges.ts';
import { expect, test } from './support/fixture.ts';
import { mean, pixelsAround } from './support/pixels.ts';

test.use({ viewport: { width: 800, height: 450 } });

test('a finished run can be saved, and watched with pause, speed and seek', async ({
  page,
  player,
}) => {
  const tick = async () => (await player.state()).tick;
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await page.keyboard.down('ArrowLeft');
  await player.frames(20);
  await page.keyboard.up('ArrowLeft');
  await player.lose();
  const hash = await player.run('hash');
  const file = await savedReplay(player);
  expect(playReplay(file).hash()).toBe(hash);

  await player.click('Watch', 'replay');
  await player.frames(30);
  expect(await player.entity('player')).toMatchObject({ x: 540 });
  await player.button('Speed').click();
  await player.frames(10);
  expect(await tick()).toBe(50);
  await player.button('Pause').click();
  await player.frames(10);
  expect(await tick()).toBe(50);
  for (const place of [200, 20, JSON.parse(file).ticks]) {
    await page.getByRole('slider', { name: 'Seek' }).fill(String(place));
    await expect.poll(tick).toBe(place);
  }
  expect(await player.run('hash')).toBe(hash);

  await player.click('Close', 'game-over');
  await player.click('Start Over', 'landing');
  await expect(page.locator('tbody tr')).toHaveCount(1);
  await player.visit('?game=asteroids');
  expect(await savedReplay(player, 'Share replay of number 1')).toBe(file);
  await player.click('Watch replay of number 1', 'replay');
  await player.press('Escape', 'landing');
});

test('Home opens a file by picker or drop, to watch it or play its seed', async ({
  page,
  player,
}) => {
  const file = botRun('asteroids', { seed: 99, difficulty: 'hard' }, 300).replay();
  await player.visit('', 'home');
  await openFile(page, Buffer.from(`\ufeff${file}`, 'utf16le'));
  await player.reaches('replay-file');
  await player.click('Play this seed', 'splash');
  expect(await player.state()).toMatchObject({ seed: 99, tick: 0, stats: { danger: 30 } });

  await player.visit('', 'home');
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'run.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    botRun('space', { seed: 2 }, 300).replay(),
  );
  await player.reaches('replay-file');
  await player.click('Watch', 'replay');
  expect(await player.state()).toMatchObject({ game: 'space', seed: 2 });
});

test('a bad file is refused with its cause, as text', async ({ page, player }, info) => {
  const good = JSON.parse(botRun('jump', {}, 60).replay());
  await player.visit('', 'home');
  for (const [contents, cause] of [
    ['', 'empty'],
    [JSON.stringify({ ...good, seed: 1 }), 'checksum'],
    [writeReplay({ ...good, game: '<b>x</b>' }), '"<b>x</b>"'],
    [Buffer.alloc(17 * 1024 * 1024), '16 MB'],
  ]) {
    // On disk, as handing the browser megabytes takes seconds.
    writeFileSync(info.outputPath('bad.json'), contents);
    await openPath(page, info.outputPath('bad.json'));
    await expect(page.locator('.notice').last()).toContainText(cause);
    await player.reaches('home');
  }
});

test('a long replay loads behind a progress bar, and the page stays alive', async ({
  page,
  player,
}) => {
  const run = createRun('jump', { seed: 2 });
  steps(run, 300_000);
  expect(run.state().tick).toBe(300_000);
  await player.visit('', 'home');
  await page.evaluate(() => {
    window.sharesSeen = new Set();
    setInterval(() => {
      window.runFrames(1, 0);
      window.sharesSeen.add(document.querySelector('progress')?.value);
    });
  });
  await openFile(page, run.replay());
  await player.reaches('replay-file');
  const partWay = await page.evaluate(() => [...window.sharesSeen].filter((v) => v > 0 && v < 1));
  expect(partWay.length).toBeGreaterThan(5);
});

test("a friend's ghost is translucent, and the HUD shows the gap", async ({ page, player }) => {
  await player.visit('', 'home');
  const sideways = createRun('jump', { seed: 4 });
  steps(sideways, 40, { x: 1 });
  await openFile(page, sideways.replay());
  await player.reaches('replay-file');
  await player.click('Race its ghost', 'play');
  await player.frames(40);
  const alphaAt = async (at) => mean(await pixelsAround(page, at, 5, 422), ({ alpha }) => alpha);
  const ghost = await alphaAt(sideways.state().entities[0]);
  expect(ghost).toBeGreaterThan(70);
  expect(ghost).toBeLessThan(160);
  expect(await alphaAt(await player.entity('player'))).toBeGreaterThan(240);
  const alone = createRun('jump', { seed: 4 });
  steps(alone, 40);
  expect(await player.run('hash')).toBe(alone.hash());

  await player.run('edit', 1, { y: 276 - 400, vy: 0 });
  await player.frames(1);
  await expect(page.locator('.ghost-gap')).toHaveText('20 m ahead of the ghost');
});

test('your best run is a ghost to race', async ({ page, player }) => {
  await player.visit('?game=jump&seed=4');
  await player.press('Space', 'play');
  await botSkipsTo(page, 'jump', { seed: 4 }, ({ tick }) => tick === 900);
  await player.press('Escape', 'pause');
  await player.click('Quit', 'landing');
  await player.visit('?game=jump');
  await player.click('Race your ghost', 'play');
  expect((await player.state()).seed).toBe(4);
  await player.seconds(4);
  await expect(page.locator('.ghost-gap')).toContainText('behind');
});

test('the HUD shows the record to beat, and marks its fall', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await expect(page.locator('.chase')).toHaveCount(0);
  await player.frames(30);
  await player.press('Escape', 'pause');
  await player.click('Restart', 'splash');
  await player.press('Space', 'play');
  await player.frames(59);
  await expect(page.locator('.chase')).toHaveText('Record: Level 1 · 40 points');
  await player.frames(1);
  await expect(page.locator('.chase')).toHaveText('Record beaten!');
});

test.describe('late in the day in Los Angeles, when it is already tomorrow by UTC', () => {
  test.use({
    timezoneId: 'America/Los_Angeles',
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test('a landing page that is left open moves on at midnight', async ({ page, player }) => {
    await page.addInitScript(() => (Date.now = () => window.today ?? Date.UTC(2027, 1, 1, 7)));
    await player.visit('?game=jump');
    await expect(page.locator('.challenges')).toContainText('Jan 31, 2027');
    await page.evaluate(() => (window.today = Date.UTC(2027, 1, 1, 8, 5)));
    await player.frames(2);
    await expect(page.locator('.challenges')).toContainText('Feb 1, 2027');
  });

  test('the daily run is one course for everyone, and shows its date', async ({ page, player }) => {
    await page.addInitScript(() => (Date.now = () => window.today ?? Date.UTC(2027, 1, 1, 7)));
    await player.visit('?game=asteroids&difficulty=hard');
    await expect(page.locator('.challenges')).toContainText('Jan 31, 2027 · Medium');
    await player.click('Daily run', 'splash');
    expect(await player.state()).toMatchObject({ seed: 20270131, stats: { danger: 20 } });
    await player.seconds(3.2);
    const { score } = await player.lose();
    await expect(page.getByRole('alert')).toContainText('Daily run, Jan 31, 2027');
    await inShare(player, () => player.button('Copy course').click());
    await expect(page.getByText('Link copied.')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    await page.evaluate(() => (window.today = Date.UTC(2027, 1, 1, 8, 5)));
    await player.click('Restart', 'splash');
    await expect(page.getByText('Daily run, Feb 1, 2027')).toBeVisible();
    expect((await player.state()).seed).toBe(20270201);

    await page.goto(link);
    await player.reaches('landing');
    await expect(
      page.getByText(`Today's best: Level 1 · ${score.toLocaleString('en')}`),
    ).toBeVisible();
    await player.getReady();
    expect(await player.state()).toMatchObject({ seed: 20270131, stats: { danger: 20 } });
  });
});

test('Pause and Speed hold when pressed during a seek, and Close goes back to the file', async ({
  page,
  player,
}) => {
  const run = createRun('jump', { seed: 2 });
  steps(run, 100_000);
  await player.visit('', 'home');
  await openFile(page, run.replay());
  await player.reaches('replay-file');
  await player.click('Watch', 'replay');
  const label = await page.evaluate(() => {
    const slider = document.querySelector('[aria-label=Seek]');
    slider.value = 90_000;
    slider.dispatchEvent(new Event('change'));
    for (const button of [...document.querySelectorAll('.replay-bar button')].slice(0, 2).reverse())
      button.click();
    window.runFrames(1, 0);
    return document.querySelector('.time').textContent;
  });
  expect(label).toContain('Seeking');
  await expect
    .poll(async () => (await player.frames(1), page.locator('.time').textContent()))
    .toContain('25:00');
  await player.frames(10);
  expect((await player.state()).tick).toBe(90_000);
  await player.button('Play').first().click();
  await player.frames(10);
  expect((await player.state()).tick).toBe(90_020);
  await player.click('Close', 'replay-file');
  await player.click('Watch', 'replay');
});

test('a stepped run makes no claim on the record', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=7&profile');
  await player.playAndPause(30);
  await player.click('Restart', 'splash');
  await player.press('Space', 'play');
  await player.frames(59);
  await expect(page.locator('.chase')).toContainText('Record:');
  await player.button(/^Step$/).click();
  await player.frames(1);
  expect((await player.state()).stats.score).toBe(80);
  await expect(page.locator('.chase')).toHaveCount(0);
});

test("Doodle Jump's HUD shows the score to beat, and its guide says what scores", async ({
  page,
  player,
}) => {
  await player.visit('?game=jump&seed=4');
  await player.click('How to play', 'how-to');
  await expect(page.locator('.lead')).toContainText(/point.*spring/);
  await player.click('Start', 'play');
  await botSkipsTo(page, 'jump', { seed: 4 }, ({ tick }) => tick === 900);
  const { score } = (await player.state()).stats;
  await player.press('Escape', 'pause');
  await player.click('Restart', 'play');
  await expect(page.locator('.chase')).toHaveText(`Record: ${score} points`);
});

test('a run that was restored goes on, and sets no record', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=7&difficulty=hard');
  await player.start();
  await page.evaluate(() => (window.saved = window.arcade.run.snapshot()));
  await player.frames(30);
  await page.evaluate(() => window.arcade.run.restore(window.saved));
  await player.frames(10);
  expect((await player.state()).tick).toBe(10);
  await player.lose();
  await expect(page.getByText('sets no record')).toBeVisible();
  await player.visit('?game=asteroids&difficulty=hard');
  await expect(page.getByText('No results yet')).toBeVisible();
});
