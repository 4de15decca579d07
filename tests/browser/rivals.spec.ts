import { download, openFile } from '#tools/support/browser-files';
import { setUp } from '#tools/support/page-setup';
import { Player } from '#tools/support/player';
import { createBot, createRun } from '#index';
import { overlongRun } from '../support/links.ts';
import { challengeFor, clipboardOf, openChallenge, shareRun } from './support/challenges.ts';
import { expect, test } from './support/fixture.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

/** Lets a bot play the live run for this long, then loses it, and returns the score as it is written. */
async function playFor(player, ticks) {
  await player.run('step');
  const { game, seed, options } = JSON.parse(await player.run('replay'));
  const [run, bot] = [createRun(game, { ...options, seed }), createBot(game, seed)];
  run.step();
  const inputs = Array.from({ length: ticks }, () => {
    const input = { ...bot(run.state()) };
    run.step(input);
    return input;
  });
  await player.fastForward(inputs);
  return (await player.lose()).score.toLocaleString('en-US');
}

async function paste(player, text) {
  await player.visit('', 'home');
  await player.click(/^Open$/, 'open-link');
  await player.page.keyboard.insertText(text);
  await player.press('Enter');
}

const names = (page) => page.locator('.standings tbody th');

test('a daily goes to two friends, and both replies come back, are raced, and are kept', async ({
  page,
  player,
  friend,
  borrow,
}) => {
  const other = new Player((await borrow('other friend')).page);
  await setUp(other.page);
  await player.visit('', 'home');
  await player.click("Play today's", 'play');
  const own = await playFor(player, 500);
  const link = await shareRun(player, 'Share', 'Ana');

  const replies = [];
  for (const [one, name, ticks] of [
    [friend, 'Bo', 1000],
    [other, 'Cy', 100],
  ]) {
    await openChallenge(one, link);
    await one.click('Take the challenge', 'play');
    const score = await playFor(one, ticks);
    replies.push({ score, link: await shareRun(one, 'Send it back', name) });
    await expect(one.page.getByRole('img', { name: `I answered ${own}` })).toBeVisible();
  }
  const [bo, cy] = replies;

  await page.bringToFront();
  const chat = `[9:01] Bo: easy ${bo.link}\n[9:05] Cy: ${cy.link} ouch\n> Ana: ${link}\n> ${bo.link}`;
  await paste(player, chat);
  await player.reaches('challenge');
  await expect(page.getByRole('heading', { name: 'Bo leads' })).toBeVisible();
  await expect(page.locator('.race')).toHaveText([
    `Bo won, ${bo.score} to ${own}.`,
    `You beat Cy, ${own} to ${cy.score}.`,
  ]);
  await expect(names(page)).toHaveText(['Bo', 'You', 'Cy']);

  await player.click('Rematch', 'play');
  await player.frames(30);
  await expect(page.locator('.ghost-mark bdi:visible')).toHaveText(['Bo', 'Cy']);
  await player.press('Escape', 'pause');
  await player.visit('', 'home');
  await player.click('Continue Voyage', 'pause');
  await player.frames(1);
  await expect(page.locator('.ghost-mark bdi:visible')).toHaveText(['Bo', 'Cy']);
  await player.click('Quit', 'landing');

  async function expectAllThere(one) {
    await one.visit('', 'home');
    await one.click('2nd of 3', 'challenge');
    await expect(names(one.page)).toHaveText(['Bo', 'You', 'Cy']);
    await one.click('Watch Cy', 'replay');
    await one.click('Close', 'challenge');
    await one.click('Home', 'home');
    await one.click('Rivals', 'rivals');
    // Wins, losses and draws.
    await expect(one.page.getByRole('row', { name: 'Bo 0 1 0' })).toBeVisible();
    await expect(one.page.getByRole('row', { name: 'Cy 1 0 0' })).toBeVisible();
    await one.click('Close', 'home');
  }
  await expectAllThere(player);
  await player.click('Settings', 'settings');
  const save = await download(page, 'Export data');

  const elsewhere = new Player((await borrow('another computer')).page);
  await setUp(elsewhere.page);
  await elsewhere.visit('', 'home');
  await openFile(elsewhere.page, save);
  await expect(elsewhere.page.getByText('Imported')).toBeVisible();
  await expectAllThere(elsewhere);
});

test('links on several courses open Rivals, where one is renamed and one forgotten', async ({
  page,
  player,
  baseURL,
}) => {
  const [ana, bo, cut] = await Promise.all([
    challengeFor(baseURL, 'jump', { name: '<b>Ana</b>' }),
    challengeFor(baseURL, 'asteroids', { name: 'Bo' }),
    challengeFor(baseURL, 'space', { name: 'Cy' }),
  ]);
  await paste(player, `${ana.link} ${bo.link} ${cut.link.slice(0, -9)}`);
  await player.reaches('rivals');
  await expect(page.getByText('Link 3 of 3 was not taken. The link was cut short')).toBeVisible();
  await expect(page.locator('.day')).toHaveCount(2);

  await player.button('Edit <b>Ana</b>').click();
  await page.getByLabel('Name').fill('Anabel');
  await player.press('Enter');
  await player.button('Edit Bo').click();
  await player.button('Forget').click();
  await expect(names(page)).toHaveText(['Anabel']);
  await openChallenge(
    player,
    (await challengeFor(baseURL, 'jump', { name: '<b>Ana</b>', seed: 5 })).link,
  );
  await expect(page.getByText('Anabel challenges you')).toBeVisible();
});

for (const game of ['asteroids', 'asteroids-overdrive']) {
  test(`a race in ${game} shows three rivals by name, behind the canvas`, async ({
    page,
    player,
    baseURL,
  }) => {
    const senders = ['Ana', 'Bo', 'Cy', 'Di'].map((name, i) =>
      challengeFor(baseURL, game, { name, ticks: 1500 - 300 * i }),
    );
    await paste(player, (await Promise.all(senders)).map(({ link }) => link).join(' '));
    await player.reaches('challenge');
    await expect(names(page)).toHaveCount(4);
    await player.click('Take the challenge', ['splash', 'play']);
    await player.seconds(3.5);
    await expect(page.locator('.ghost-mark bdi:visible')).toHaveText(['Ana', 'Bo', 'Cy']);
    // They have played alike so far, so they are all in one place.
    const labels = await page.locator('.ghost-mark bdi').all();
    const boxes = await Promise.all(labels.map((label) => label.boundingBox()));
    for (const i of [1, 2]) expect(boxes[i].y + boxes[i].height).toBeLessThan(boxes[i - 1].y + 1);
    await expect(page.locator('.ghost-mark').first()).toHaveCSS('z-index', '-1');
  });
}

test('a link too long for some chats says so, and offers a short one', async ({ page, player }) => {
  await player.visit('?game=jump&seed=3');
  await player.start();
  await player.fastForward(overlongRun().inputs.slice(0, 4000));
  await player.lose();
  const link = await shareRun(player, 'Share', 'Ana');
  expect(link.length).toBeGreaterThan(1900);
  await expect(page.getByText('too long for some chats')).toBeVisible();
  await player.button('Copy short link').click();
  await expect.poll(async () => (await clipboardOf(page)).length).toBeLessThan(200);
  await openChallenge(player, await clipboardOf(page));
  await expect(page.getByText('Score unchecked')).toBeVisible();
});
