import { download, upload } from './support/files.ts';
import { expect, test } from './support/fixture.ts';
import { installFrameDriver } from './support/frames.ts';
import { Player } from './support/player.ts';

const rows = (page) => page.locator('tbody tr');

async function scoreAndQuit(player, ticks) {
  await player.start();
  await player.fastForward(Array.from({ length: ticks }, () => ({})));
  await player.press('Escape', 'pause');
  await player.click('Quit', 'landing');
}

for (const game of ['asteroids', 'jump', 'space']) {
  test(`after a reload, ${game} continues from the same tick`, async ({ page, player }) => {
    await player.visit(`?game=${game}&seed=7`);
    if (game === 'jump') await player.press('Space', 'play');
    else await player.start();
    await page.keyboard.down('ArrowRight');
    await player.frames(37);
    await page.keyboard.up('ArrowRight');
    const hash = await player.run('hash');
    await page.reload();
    await player.reaches('landing');
    await player.click('Continue', 'pause');
    expect(await player.run('hash')).toBe(hash);
    await player.click('Resume', 'play');
    await player.frames(5);
    expect(await player.run('hash')).not.toBe(hash);
  });
}

test('a continued run counts once, and so does one left unfinished', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=7');
  for (const ending of ['Continue', 'Play game!']) {
    await player.start();
    await player.frames(60);
    await player.visit('?game=asteroids&seed=7');
    await player.click(ending, ending === 'Continue' ? 'pause' : 'splash');
    if (ending !== 'Continue') await player.press('Escape', 'pause');
    await player.click('Quit', 'landing');
    await expect(player.button('Continue')).toHaveCount(0);
  }
  await expect(rows(page)).toHaveText([/80/, /80/]);
});

test("two tabs keep each other's records", async ({ page, player, context }) => {
  const otherPage = await context.newPage();
  await otherPage.addInitScript(installFrameDriver);
  const other = new Player(otherPage);
  await other.visit('?game=asteroids&seed=7');
  await player.visit('?game=asteroids&seed=7');
  await scoreAndQuit(player, 30);
  await scoreAndQuit(other, 60);
  await scoreAndQuit(player, 90);
  await expect(rows(page).locator('td:nth-child(3)')).toHaveText(['120', '80', '40']);
});

test("with storage blocked the game plays on, and says once that it can't save", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    });
    window.setTimeout = new Proxy(setTimeout, {
      // Notices stay, to be counted.
      apply: (wait, _, [callback, ms]) => (ms > 5000 ? 0 : wait(callback, ms)),
    });
  });
  await player.visit('?game=asteroids&seed=7');
  await scoreAndQuit(player, 30);
  await scoreAndQuit(player, 60);
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByText("can't save")).toHaveCount(1);
});

test('an export merges into another browser, and a bad one changes nothing', async ({
  page,
  player,
}) => {
  await player.visit('?game=asteroids&seed=7');
  await scoreAndQuit(player, 30);
  await player.click('Settings', 'settings');
  const save = await download(page, 'Export data');
  await page.evaluate(() => localStorage.clear());
  await player.visit('?game=asteroids&seed=7');
  await scoreAndQuit(player, 60);
  await player.click('Settings', 'settings');

  const stored = () => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  const before = await stored();
  await upload(page, 'Import data', save.slice(0, -20));
  await expect(page.getByText('Nothing was imported')).toContainText('truncated');
  expect(await stored()).toEqual(before);
  await upload(page, 'Import data', save);
  await expect(page.getByText('1 new result')).toBeVisible();
  await player.press('Escape', 'landing');
  await expect(player.button('Watch replay')).toHaveCount(2);
});

test('a run finished in another tab is not continued a second time', async ({
  page,
  player,
  context,
}) => {
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await player.frames(30);
  await player.press('Escape', 'pause');
  const otherPage = await context.newPage();
  await otherPage.goto(page.url());
  await expect(otherPage.getByText('Continue')).toBeVisible();
  await player.click('Quit', 'landing');
  const stale = () =>
    otherPage.evaluate(() => Object.values(localStorage).join().includes('unfinished'));
  await expect.poll(stale).toBe(false);
  await otherPage.getByText('Continue').click();
  await expect(otherPage.getByText('in another tab')).toBeVisible();
  await expect(rows(otherPage)).toHaveCount(1);
});

test('Restart stays on the daily seed after the run was continued', async ({ player }) => {
  await player.visit('?game=jump');
  await player.click('Daily run', 'play');
  await player.frames(10);
  const { seed } = await player.state();
  await player.visit('?game=jump');
  await player.click('Continue', 'pause');
  await player.click('Restart', 'play');
  expect(await player.state()).toMatchObject({ seed, tick: 0 });
});

test("a difficulty chosen in Settings outlasts a link's, through a reload", async ({
  page,
  player,
}) => {
  await player.visit('?game=asteroids&difficulty=hard');
  await player.click('Settings', 'settings');
  await page.getByLabel('Easy').check();
  await page.reload();
  await player.reaches('landing');
  await expect(page.locator('.tag')).toHaveText('Easy');
});
