import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '#tools/browser';
import { findGame } from '#games/index';
import { SEVEN_GAMES } from '#tools/support/seven-games';
import { saveOfDailyRuns } from '#tools/support/daily-runs-save';
import { expect, test } from './support/fixture.ts';
import { anotherPlayer, storedRuns } from './support/tabs.ts';

// A limit on room holds only if it is set before the browser first opens the database.
test.use({ isFirstVisit: true });

async function importFile(player, path) {
  await player.click('Settings', 'settings');
  await player.page.locator('input[type=file]').setInputFiles(path);
  await expect(player.page.getByText('Imported')).toBeVisible({ timeout: 150_000 });
  await player.press('Escape');
}

test('a browser that is killed loses no finished run, and at most 5 s of play', async ({
  baseURL,
}, info) => {
  const open = async () => {
    const options = { ...launchOptions(), baseURL, viewport: { width: 320, height: 180 } };
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), options);
    const player = await anotherPlayer(context);
    await player.visit('?game=asteroids&seed=3&difficulty=easy');
    return { context, player };
  };
  const first = await open();
  await first.player.start();
  await first.player.lose();
  await first.player.click('Restart', 'splash');
  await first.player.press('Space', 'play');
  // Game time passes here as quickly as it would for a player, and the disk gets no longer.
  for (let tenths = 0; tenths < 89; tenths++) {
    await Promise.all([first.player.seconds(0.1), new Promise((go) => setTimeout(go, 100))]);
  }
  const { tick, status } = await first.player.state();
  expect(status).toBe('playing');
  const devtools = await first.context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const closed = first.context.waitForEvent('close');
  for (const { id } of processInfo) process.kill(id, 'SIGKILL');
  await closed;

  const { context, player } = await open();
  await expect(player.page.locator('tbody tr')).toHaveCount(1);
  await player.click('Continue', 'pause');
  expect(tick - (await player.state()).tick).toBeLessThanOrEqual(300);
  await context.close();
});

test('after ten years of daily runs, all that matters works, and the export imports whole', async ({
  page,
  player,
}, info) => {
  test.setTimeout(900_000);
  const save = saveOfDailyRuns(3653);
  writeFileSync(info.outputPath('years.json'), JSON.stringify(save));
  await player.visit('', 'home');
  await importFile(player, info.outputPath('years.json'));
  const whole = (await storedRuns(page)).filter(({ hasReplay }) => hasReplay);
  expect(whole.length).toBe(save.runs.length);

  const saving = page.waitForEvent('download', { timeout: 150_000 });
  await player.choose('Settings', 'settings');
  await player.button('Export data').press('Enter');
  const exported = JSON.parse(readFileSync(await (await saving).path(), 'utf8'));
  // A difference would be too long to print.
  expect(isDeepStrictEqual(exported, save), 'the export holds just what imported whole').toBe(true);

  // Home's time is in the benchmark. What keeps it short is that Home reads only what it shows.
  await page.addInitScript(() => {
    window.rowsRead = 0;
    const original = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'result');
    Object.defineProperty(IDBRequest.prototype, 'result', {
      get() {
        window.rowsRead += original.get.call(this)?.length ?? 0;
        return original.get.call(this);
      },
    });
  });
  await player.visit('', 'home');
  expect(await page.evaluate(() => window.rowsRead)).toBeLessThan(200);
  for (const game of SEVEN_GAMES) {
    await player.visit(`?game=${game}`);
    // The save is of version 1.
    if (findGame(game).rulesVersion > 1) await player.click('Earlier rules', 'landing');
    for (let place = 1; place <= 10; place++) {
      await player.choose(new RegExp(`Watch replay of number ${place}$`), 'replay');
      await player.press('Escape', 'landing');
    }
    await player.click('Continue', 'pause');
    expect((await player.state()).tick).toBe(3600);
  }
});

test("when the browser's room runs out, old daily replays go, and the player is told so", async ({
  page,
  player,
  baseURL,
}, info) => {
  const save = saveOfDailyRuns(800);
  const file = JSON.stringify(save);
  writeFileSync(info.outputPath('days.json'), file);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(baseURL);
  const quotaSize = Math.round(file.length * 0.4);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize });
  await player.visit('', 'home');
  await importFile(player, info.outputPath('days.json'));
  await expect(page.getByText('oldest replays outside the top tens were removed')).toBeVisible();

  await player.visit('?game=asteroids&seed=3');
  await player.playAndPause(60);
  await expect.poll(async () => (await storedRuns(page)).length).toBe(save.runs.length + 1);
  await player.visit('?game=asteroids&seed=3');
  await expect(player.button('Watch replay')).toHaveCount(10);
  await player.click('Continue', 'pause');
  expect((await player.state()).tick).toBe(60);
  const lost = (await storedRuns(page)).filter(({ hasReplay }) => !hasReplay);
  expect(lost.length).toBeGreaterThan(0);
  expect(Math.max(...lost.map(({ date }) => date))).toBeLessThan(Date.now() - 100 * 86_400_000);
});
