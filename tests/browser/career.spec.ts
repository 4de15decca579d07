import { botSkipsTo } from '#tools/support/browser-bot';
import { challengeFor, clipboardOf, inShare, openChallenge } from './support/challenges.ts';
import { download, upload } from '#tools/support/browser-files';
import { expect, test } from './support/fixture.ts';
import { pixelsAround } from './support/pixels.ts';
import { anotherPlayer } from './support/tabs.ts';

const GAME = 'asteroids-overdrive';
const COURSE = `?game=${GAME}&seed=4`;

/** Far enough for the first mission, and for the second if it were open. */
const playWell = ({ page }) => botSkipsTo(page, GAME, { seed: 4 }, ({ tick }) => tick === 2400);
const track = ({ page }) => page.getByRole('region', { name: 'Asteroids Overdrive' });

async function expectOpenMission(player, number) {
  await player.visit('', 'home');
  await player.click('Missions', 'missions');
  await expect(track(player)).toContainText(`Mission ${number} of 13`);
  await expect(track(player).locator('.mission b')).toHaveText(/^ ?0\//);
}

async function doFirstMission(player) {
  await player.visit(COURSE);
  await player.start();
  await playWell(player);
  await player.lose();
}

test('the first run earns a look, which is worn from then on and changes no rule', async ({
  page,
  player,
}) => {
  const openingFrame = async () => {
    await player.visit(COURSE);
    await player.start();
    await player.frames(2);
    const pixels = await pixelsAround(page, await player.entity('player'), 20, 1280);
    const reds = pixels.filter(({ red, green, alpha }) => alpha > 200 && red > 200 && green < 90);
    return { reds: reds.length, hash: await player.run('hash') };
  };
  const plain = await openingFrame();

  await player.visit(COURSE);
  await player.start();
  await playWell(player);
  await player.frames(1);
  await expect(page.getByText('Mission done')).toBeAttached();
  await player.lose();
  await expect(page.getByText('New look: Chequered rocket')).toBeVisible();
  await player.seconds(0.6);
  await player.button('Wear it').click();
  await expectOpenMission(player, 2);
  const dressed = await openingFrame();
  expect(dressed.hash).toBe(plain.hash);
  expect(dressed.reds).toBeGreaterThan(plain.reds + 25);
});

test('watched, edited and rewound runs earn nothing', async ({ page, player, baseURL }) => {
  await openChallenge(player, (await challengeFor(baseURL, GAME, { ticks: 900 })).link);
  await player.click('Watch', 'replay');
  await player.seconds(16);
  expect((await player.state()).tick).toBe(900);

  const tamperings = [
    () => window.arcade.run.editStats({ score: 1 }),
    () => window.arcade.run.restore(window.arcade.run.snapshot()),
  ];
  for (const tamper of tamperings) {
    await player.visit(COURSE);
    await player.start();
    await playWell(player);
    await page.evaluate(tamper);
    await player.lose();
    await expect(page.locator('.earnings')).toHaveCount(0);
  }
  await expectOpenMission(player, 1);
});

test('a continued run earns once, though two tabs finish it', async ({ player, context }) => {
  await player.visit(COURSE);
  await player.start();
  await playWell(player);
  await player.press('Escape', 'pause');
  await expectOpenMission(player, 1);

  const other = await anotherPlayer(context);
  for (const one of [player, other]) {
    await one.visit('', 'home');
    await one.click('Continue Asteroids Overdrive', 'pause');
  }
  for (const one of [player, other]) {
    await one.page.bringToFront();
    await one.click('Resume', 'play');
    await one.lose();
  }
  await expectOpenMission(player, 2);
});

test('progress shows in another tab, and moves to another browser in the export', async ({
  page,
  player,
  context,
  friend: other,
}) => {
  const tab = await anotherPlayer(context);
  await expectOpenMission(tab, 1);
  await page.bringToFront();
  const exportData = async () => {
    await player.visit('', 'home');
    await player.click('Settings', 'settings');
    return download(page, 'Export data');
  };
  const before = await exportData();
  await doFirstMission(player);
  await expect
    .poll(() => tab.frames(1).then(() => track(tab).textContent()))
    .toContain('Mission 2');
  const after = await exportData();

  for (const save of [after, before]) {
    await other.visit('', 'home');
    await other.click('Settings', 'settings');
    await upload(other.page, 'Import data', save);
    await expect(other.page.getByText(/^Imported/)).toBeVisible();
    await expectOpenMission(other, 2);
  }
});

test.describe('the daily Voyage', () => {
  const LATE = Date.UTC(2027, 0, 31, 23, 59);
  test.use({ timezoneId: 'UTC' });
  const card = ({ page }) => page.getByRole('group', { name: 'Daily Voyage' });

  test('is the same on one date in any time zone, with any settings', async ({
    browser,
    baseURL,
  }) => {
    const seen = [];
    for (const [timezoneId, offset, query] of [
      ['Pacific/Kiritimati', '+14:00', ''],
      ['Pacific/Pago_Pago', '-11:00', '?seed=9&difficulty=hard&twist=glass'],
    ]) {
      const context = await browser.newContext({ baseURL, timezoneId, serviceWorkers: 'block' });
      const player = await anotherPlayer(context);
      const morning = Date.parse(`2027-01-31T08:00${offset}`);
      await player.page.addInitScript((now) => (Date.now = () => now), morning);
      await player.visit(query, 'home');
      const text = await card(player).textContent();
      await player.click("Play today's", 'play');
      const { seed, options } = JSON.parse(await player.run('replay'));
      seen.push({ text, seed, options });
      await context.close();
    }
    expect(seen[0]).toMatchObject({ seed: 20270131, options: { twist: expect.any(String) } });
    expect(seen[1]).toEqual(seen[0]);
  });

  test('keeps a streak over midnight, and copies as lines for a chat', async ({
    page,
    player,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const setDate = (time) => page.evaluate((now) => (Date.now = () => now), time);
    await player.visit('', 'home');
    await setDate(LATE);
    await player.frames(2);
    await expect(card(player)).toContainText('Next in 1 min');
    await player.click("Play today's", 'play');
    await setDate(LATE + 120_000);
    await player.lose();
    await player.seconds(0.6);
    await player.click('Home', 'home');
    await expect(card(player)).toContainText(/Feb 1, 2027.*1-day streak/);

    await player.click("Play today's", 'play');
    await player.lose();
    await player.seconds(0.6);
    await inShare(player, () => player.button('Copy result').click());
    expect((await clipboardOf(page)).split('\n')).toEqual([
      'Liftoff Arcade: Daily Voyage',
      expect.stringMatching(/^Feb 1, 2027 · \w+, \w+$/),
      expect.stringMatching(/^.💥⬛⬛ 🚀⬛⬛⬛ 🛸⬛⬛⬛$/u),
      expect.stringMatching(/^[\d,]+ points.* · 2-day streak$/),
      page.url().split('?')[0],
    ]);
    await setDate(LATE - 5 * 86_400_000);
    await player.click('Home', 'home');
    await expect(card(player)).toContainText('2-day streak');
  });
});
