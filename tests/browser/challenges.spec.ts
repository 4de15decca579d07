import { replayFromLink } from '#index';
import { writeLink } from '#links/challenge';
import { recorded } from '#tools/support/replay-files';
import { overlongRun } from '../support/links.ts';
import { botSkipsTo } from '#tools/support/browser-bot';
import { challengeFor, clipboardOf, openChallenge, shareRun } from './support/challenges.ts';
import { download, openFile } from '#tools/support/browser-files';
import { expect, test } from './support/fixture.ts';
import { skipTo } from './support/voyage.ts';

const GAME = 'asteroids-overdrive';
const written = ({ score }) => score.toLocaleString('en-US');
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const firstVisitTest = test.extend({ isFirstVisit: true });

firstVisitTest(
  'one player shares, and another opens it on a first visit, wins and sends it back',
  async ({ page, player, friend }) => {
    await player.visit(`?game=${GAME}&seed=4`);
    await player.start();
    await botSkipsTo(page, GAME, { seed: 4 }, ({ tick }) => tick === 400);
    const first = written(await player.lose());
    const link = await shareRun(player, 'Share', 'Ana');
    await player.button('Copy link').click();
    expect(await clipboardOf(page)).toBe(link);

    await openChallenge(friend, link);
    await expect(friend.page.getByText('Ana challenges you')).toBeVisible();
    await expect(heading(friend.page, `Beat ${first}`)).toBeVisible();
    await expect(friend.page.getByText('Score checked')).toBeVisible();
    await friend.click('Watch', 'replay');
    await friend.click('Close', 'challenge');
    await friend.choose('Take the challenge', 'play');
    await botSkipsTo(friend.page, GAME, { seed: 4 }, ({ tick }) => tick === 380);
    await friend.frames(2);
    // So far both have played alike.
    const level = written((await friend.state()).stats);
    await expect(friend.page.locator('.rival')).toHaveText(`Ana: ${level}`);
    await friend.press('Escape', 'pause');
    await friend.click('Restart', 'play');
    await botSkipsTo(friend.page, GAME, { seed: 4 }, ({ tick }) => tick === 2400);
    await friend.frames(2);
    await expect(friend.page.locator('.rival')).toHaveText('Ana beaten!');
    const second = written(await friend.lose());
    await expect(friend.page.getByText(`You beat Ana, ${second} to ${first}.`)).toBeVisible();
    const reply = await shareRun(friend, 'Send it back', '小林 🚀');

    await page.bringToFront();
    await openChallenge(player, reply);
    await expect(heading(page, '小林 🚀 leads')).toBeVisible();
    await expect(page.getByText(`小林 🚀 won, ${second} to ${first}.`)).toBeVisible();
    await player.click('Rematch', 'play');
    const third = written(await player.lose());
    await expect(page.getByText(`小林 🚀 won, ${second} to ${third}.`)).toBeVisible();
  },
);

for (const game of ['asteroids', 'jump', 'space', 'jump-overdrive', 'space-overdrive', 'voyage']) {
  test(`a challenge in ${game} is played on its course, beside its rival`, async ({
    page,
    player,
    baseURL,
  }) => {
    const { link, score } = await challengeFor(baseURL, game, { ticks: 900, name: 'Ana' });
    await openChallenge(player, link);
    await expect(heading(page, `Beat ${score}`)).toBeVisible();
    await player.click('Take the challenge', ['splash', 'play']);
    await player.seconds(3.5);
    expect(await player.state()).toMatchObject({ game, seed: 4 });
    await expect(page.locator('.rival')).toContainText('Ana');
  });
}

test('the longest game over keeps its buttons on the screen', async ({ page, player, baseURL }) => {
  const loss = recorded('voyage-lost-v1.json');
  const { link } = await challengeFor(baseURL, 'voyage', {
    seed: loss.seed,
    name: 'Ana',
    rulesVersion: 1,
  });
  await openChallenge(player, link);
  await player.click('Take the challenge', 'play');
  await skipTo(player, loss.ticks - 1, loss);
  await player.frames(3);
  await player.reaches('game-over');
  await expect(page.getByText('new looks')).toBeAttached();
  for (const [width, height] of [
    [1280, 720],
    [844, 390],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await player.frames(1);
    for (const name of ['Again', 'Send it back', 'Watch', 'Home']) {
      await expect(player.button(name), `${name} at ${width}`).toBeInViewport({ ratio: 0.95 });
    }
  }
});

test('a link that is opened in mid-run leaves the run waiting', async ({
  page,
  player,
  baseURL,
}) => {
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await player.idle(100);
  const before = await player.run('hash');
  const { link } = await challengeFor(page.url(), 'jump');
  await page.goto(link.slice(0, -9));
  await expect(page.getByText('The link was cut short')).toBeVisible();
  await player.reaches('pause');
  await player.choose('Resume', 'play');

  // The same page with another fragment, and then another page.
  for (const href of [link, (await challengeFor(baseURL, GAME)).link]) {
    await openChallenge(player, href);
    await player.choose('Home', 'home');
    await player.choose('Continue Asteroids', 'pause');
    expect(await player.run('hash')).toBe(before);
    await player.choose('Resume', 'play');
  }
});

test('a link opens from the address bar, a file, its own box or a paste', async ({
  page,
  player,
  baseURL,
}) => {
  const { link, score } = await challengeFor(baseURL, 'jump');
  const expectItOpens = async () => {
    await player.reaches('challenge');
    await expect(heading(page, `Beat ${score}`)).toBeVisible();
  };
  await page.goto(`${link.replace('#', '?utm_source=chat&fbclid=x#')}).`);
  await expectItOpens();
  await page.reload();
  await expectItOpens();
  await player.click('Home', 'home');
  expect(new URL(page.url()).hash).toBe('');

  await openFile(page, `\uFEFFBeat this: ${link}\r\n`);
  await expectItOpens();
  await player.click('Home', 'home');
  await player.click(/^Open$/, 'open-link');
  await page.keyboard.insertText(link);
  await player.press('Enter');
  await expectItOpens();
  await player.click('Home', 'home');
  await page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await player.press('ControlOrMeta+v');
  await expectItOpens();
});

test('a bad link gets a sentence, and the arcade still opens', async ({
  page,
  player,
  baseURL,
}) => {
  const { link } = await challengeFor(baseURL, 'jump');
  const boast = { ...JSON.parse(await replayFromLink(link)), score: 999_999 };
  for (const [bad, cause] of [
    [link.slice(0, -20), 'was cut short'],
    [link.slice(0, -1) + (link.endsWith('a') ? 'b' : 'a'), 'was changed'],
    [link.replace('=1.', '=4.'), 'needs a newer Liftoff Arcade'],
    [writeLink(boast, baseURL).link, 'claims a score of 999999'],
  ]) {
    await page.goto('about:blank');
    await page.goto(bad);
    await expect(page.getByText(cause)).toBeVisible();
    await player.reaches('home');
  }
});

test("a sender's name stays text, and an assisted run says so", async ({ page, player }) => {
  await player.visit(`?game=${GAME}&seed=4`);
  await player.click('Settings', 'settings');
  await page.getByLabel('50%').check();
  await player.press('Escape', 'landing');
  await player.start();
  await player.frames(10);
  await player.lose();
  const link = await shareRun(player, 'Share', '<img src=` onerror=alert(1)>');
  await openChallenge(player, link);
  await expect(page.locator('.poster bdi')).toHaveText('<img src=` onerror=a');
  await expect(page.getByText('Assisted: played at a slower game speed')).toBeVisible();
  await player.click('Take the challenge', 'play');
  await player.lose();
  await expect(page.locator('.race')).toContainText('(assisted)');
});

test('a run too long for a link shares its course and score, and offers the file', async ({
  page,
  player,
}) => {
  const { inputs, score } = overlongRun();
  await player.visit('?game=jump&seed=3');
  await player.start();
  await player.fastForward(inputs);
  await player.press('Escape', 'pause');
  await player.click('Quit', 'landing');
  const link = await shareRun(player, 'Share replay of number 1', 'Ana');
  await expect(page.getByText('too long for a link')).toBeVisible();
  expect(JSON.parse(await download(page, 'Save replay'))).toMatchObject({ score });

  await openChallenge(player, link);
  await expect(heading(page, `Beat ${written({ score })}`)).toBeVisible();
  await expect(page.getByText('Score unchecked')).toBeVisible();
  await expect(player.button('Watch')).toHaveCount(0);
  await player.click('Take the challenge', 'play');
  expect((await player.state()).seed).toBe(3);
});

test('Share uses the share sheet where there is one, and can attach a picture', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files = [], ...rest }) => {
      const sizes = await Promise.all(files.map((file) => createImageBitmap(file)));
      window.shared.push({ ...rest, sizes: sizes.map(({ width, height }) => [width, height]) });
    };
  });
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  const text = `Beat my ${written(await player.lose())} in Asteroids! Paste this into Open in your own Liftoff Arcade:`;
  const url = await shareRun(player, 'Share', 'Ana');
  await player.button(/^Share$/).click();
  await player.button('Share with picture').click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual([
      { text, url, sizes: [] },
      { text, url, sizes: [[1200, 630]] },
    ]);
  // A caption may be cut, so the link is also ready to paste by itself.
  expect(await clipboardOf(page)).toBe(url);
});

test('a picture that the browser scrambles is not saved', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await player.lose();
  await shareRun(player, 'Share', 'Ana');
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = () => {
      return new ImageData(
        Uint8ClampedArray.from({ length: 256 }, (_, i) => (37 * i) % 256),
        8,
      );
    };
  });
  await player.button('Save picture').click();
  await expect(page.locator('.notice')).toContainText('privacy settings scramble');
});

test('the page names a preview picture that the site has', async ({ page, player, request }) => {
  await player.visit('', 'home');
  const name = await page.locator('meta[property="og:image"]').getAttribute('content');
  const response = await request.get(new URL(name, page.url()).href);
  expect(response.headers()['content-type']).toBe('image/jpeg');
});
