import { challengeFor, clipboardOf, inShare, shareRun } from './support/challenges.ts';
import { expect, test } from './support/fixture.ts';

test('a link chooses the game, the seed and the difficulty', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=4294967295&difficulty=easy');
  await player.getReady();
  expect(await player.state()).toMatchObject({ seed: 4294967295, stats: { danger: 10 } });
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('a bad parameter is reported as plain text and ignored', async ({ page, player }) => {
  await player.visit('?game=<b>pong</b>&seed=-1&difficulty=<i>x</i>', 'home');
  await expect(page.locator('.notice')).toHaveText([
    /game was ignored.*<b>pong<\/b>/,
    /seed was ignored/,
    /difficulty was ignored.*<i>x<\/i>/,
  ]);
  await expect(page.locator('.notice *')).toHaveCount(0);
  await player.openClassic('Asteroids');
  await player.getReady();
  expect((await player.state()).stats.danger).toBe(20);
});

test('a link as a chat app passes it on still gives its seed', async ({ player }) => {
  for (const query of ['?game=jump&seed=7.', '?game=jump&amp;seed=7']) {
    await player.visit(query);
    await player.press('Enter', 'play');
    expect((await player.state()).seed).toBe(7);
  }
});

test('each landing page names a fixed course, and offers a way out', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=7');
  await expect(page.getByText('fixes the course: seed 7, Medium')).toBeVisible();
  await player.click('Home', 'home');
  await page.reload();
  await player.reaches('home');
  await player.openClassic('Doodle Jump');
  await expect(page.getByText('fixes the course: seed 7')).toBeVisible();
  await player.button('Play any course').click();
  await page.reload();
  await player.reaches('landing');
  await expect(page.getByText('fixes the course')).toHaveCount(0);
  await player.press('Enter', 'play');
  expect((await player.state()).seed).not.toBe(7);
});

test('a copied link binds only its own game', async ({ page, player, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.visit('?game=asteroids');
  await player.start();
  const { seed } = await player.state();
  await player.lose();
  await inShare(player, () => player.button('Copy course').click());
  await expect(page.getByText('Link copied.')).toBeVisible();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await player.reaches('landing');
  await expect(page.getByText(`seed ${seed}`)).toBeVisible();
  await player.click('Home', 'home');
  await page.reload();
  await player.reaches('home');
  await player.openClassic('Doodle Jump');
  await player.press('Enter', 'play');
  expect((await player.state()).seed).not.toBe(seed);
});

test('Open takes a wrapped challenge or course, and keeps what it refuses', async ({
  page,
  player,
  baseURL,
}) => {
  const { link, score } = await challengeFor(baseURL, 'jump');
  const box = page.getByLabel('Paste a link');
  const paste = async (text) => {
    await page.evaluate((all) => navigator.clipboard.writeText(all), text);
    await player.press('ControlOrMeta+v');
  };
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.visit('', 'home');
  await player.click(/^Open$/, 'open-link');
  await paste(link.slice(0, -9));
  await player.press('Enter');
  await expect(page.locator('.notice')).toContainText('cut short');
  await player.reaches('open-link');
  await expect(box).toHaveValue(link.slice(0, -9));
  await paste(link.replace(/.{76}/g, '$&\r\n> '));
  await player.press('Enter', 'challenge');
  await expect(page.getByRole('heading', { name: `Beat ${score}` })).toBeVisible();

  await player.choose('Home', 'home');
  await player.choose(/^Open$/, 'open-link');
  await paste('https://example.org/?game=asteroids&seed=12\r\n34&difficulty=hard&for=asteroids');
  await player.press('Enter', 'landing');
  await expect(page.getByText('fixes the course: seed 1234, Hard')).toBeVisible();
  await player.choose('Home', 'home');
  await paste('Try https://example.org/?game=jump&seed=9&for=jump.');
  await player.reaches('landing');
  await page.reload();
  await player.reaches('landing');
  await player.start();
  expect(await player.state()).toMatchObject({ game: 'jump', seed: 9 });
});

test('a challenge opens though its # was escaped into the query', async ({
  page,
  player,
  baseURL,
}) => {
  const { link } = await challengeFor(baseURL, 'jump');
  await page.goto(link.replace('#', '?fbclid=x%23'));
  await player.reaches('challenge');
  expect(page.url()).toBe(link.replace('#', '?game=jump#'));
  await player.click('Home', 'home');
  await page.reload();
  await player.reaches('home');
});

test('an address on this computer comes with what a friend must do', async ({
  page,
  player,
  baseURL,
}) => {
  const advice = /works only on this computer.*their own Liftoff Arcade.*Open/;
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await player.lose();
  await inShare(player, () => player.button('Copy course').click());
  await expect(page.locator('.notice')).toHaveText(advice);
  expect(await clipboardOf(page)).toContain(`${baseURL}?game=asteroids`);
  await shareRun(player, 'Share', 'Ana');
  await expect(page.locator('.poster .hint')).toHaveText(advice);
});
