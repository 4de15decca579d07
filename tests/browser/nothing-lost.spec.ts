import { createRun, gameIds } from '#index';
import { botPlays } from '../support/runs.ts';
import { openFile } from '#tools/support/browser-files';
import { expect, test } from './support/fixture.ts';
import { LINK, rows, scoreAndQuit, scores } from './support/records.ts';
import { anotherPlayer, storedRuns } from './support/tabs.ts';

for (const game of gameIds) {
  test(`after a reload, ${game} continues from the same tick`, async ({ page, player }) => {
    await player.visit(`?game=${game}&seed=7`);
    await player.start();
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

test('after a reload, Enter continues, on the landing page and on Home', async ({
  page,
  player,
}) => {
  await player.visit(LINK);
  await player.start();
  await player.frames(60);
  for (const [query, screen] of [
    [LINK, 'landing'],
    ['', 'home'],
  ]) {
    await player.visit(query, screen);
    await expect(player.button('Continue')).toContainText('Level 1 · 80 points');
    await player.press('Enter', 'pause');
    expect((await player.state()).tick).toBe(60);
  }
  await player.click('Quit', 'landing');
  await expect(player.button('Continue')).toHaveCount(0);
  await expect(scores(page)).toHaveText(['80']);
});

test('nothing ends a waiting run but End run', async ({ page, player }) => {
  await player.visit(LINK);
  await player.playAndPause(60);
  await player.visit('', 'home');
  await openFile(page, createRun('asteroids', { seed: 5 }).replay());
  await player.reaches('replay-file');
  await player.click('Play this seed', 'splash');
  await player.click('Pause', 'pause');
  await player.click('Quit', 'landing');
  for (const way of ['Play game!', 'Daily run']) {
    await player.click(way, 'splash');
    await player.click('Pause', 'pause');
    await player.click('Quit', 'landing');
  }
  await expect(rows(page)).toHaveCount(0);
  await player.button('End run').click();
  await expect(scores(page)).toHaveText(['80']);
  await expect(player.button('Watch replay')).toHaveCount(1);
  await expect(player.button('Continue')).toHaveCount(0);
});

test('every waiting run can be reached', async ({ page, player }) => {
  for (const ticks of [90, 30, 60]) {
    await player.visit(LINK);
    await player.playAndPause(ticks);
  }
  await player.visit(LINK);
  await player.button('2 more waiting').click();
  await expect(player.button('Continue')).toHaveText([/80/, /40/, /120/]);
  await player.button('End run').last().click();
  await expect(scores(page)).toHaveText(['120']);
});

test('a reload in the freeze after a fatal hit leaves the row, and no Continue', async ({
  page,
  player,
}) => {
  await player.visit(LINK);
  await player.start();
  const score = await page.evaluate(() => {
    const { run } = window.arcade;
    while (run.state().status === 'playing') run.step();
    return run.state().stats.score;
  });
  await page.reload();
  await player.reaches('landing');
  await expect(scores(page)).toHaveText([score.toLocaleString('en-US')]);
  await expect(player.button('Continue')).toHaveCount(0);
});

test("two tabs keep each other's records", async ({ page, player, context }) => {
  const other = await anotherPlayer(context);
  await other.visit(LINK);
  await player.visit(LINK);
  await scoreAndQuit(player, 30);
  await scoreAndQuit(other, 60);
  await scoreAndQuit(player, 90);
  await expect(scores(page)).toHaveText(['120', '80', '40']);
});

test('a run paused in one tab and continued in another is one row: the further', async ({
  page,
  player,
  context,
}) => {
  await player.visit(LINK);
  await player.playAndPause(30);
  const other = await anotherPlayer(context);
  await other.visit(LINK);
  await other.click('Continue', 'pause');
  await other.click('Resume', 'play');
  await other.idle(90);
  await other.press('Escape', 'pause');
  await other.click('Quit', 'landing');
  await player.press('Escape', 'play');
  await player.idle(30);
  await player.press('Escape', 'pause');
  await player.click('Quit', 'landing');
  for (const tab of [page, other.page]) await expect(scores(tab)).toHaveText(['160']);
  await expect.poll(() => storedRuns(page)).toMatchObject([{ ticks: 120 }]);
});

test('a run finished in another tab stops waiting in this one', async ({ player, context }) => {
  await player.visit(LINK);
  await player.playAndPause(30);
  const other = await anotherPlayer(context);
  await other.visit(LINK);
  await expect(other.button('Continue')).toBeVisible();
  await player.click('Quit', 'landing');
  await expect(other.button('Continue')).toHaveCount(0);
  await expect(rows(other.page)).toHaveCount(1);
});

test("with all storage blocked the game plays on, and says once that it can't save", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage', 'BroadcastChannel'])
      Object.defineProperty(window, name, { get });
    window.timesSaid = 0;
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      window.timesSaid += added.filter((node) => node.className === 'notice').length;
    }).observe(document, { childList: true, subtree: true });
  });
  await player.visit(LINK);
  await scoreAndQuit(player, 30);
  await expect(page.getByText("can't save")).toBeVisible();
  await scoreAndQuit(player, 60);
  await expect(rows(page)).toHaveCount(2);
  await player.click('Watch replay of number 2', 'replay');
  expect(await page.evaluate(() => window.timesSaid)).toBe(1);
});

test("a race with a friend's ghost is the same race after a reload, and says who won", async ({
  page,
  player,
}) => {
  const friend = createRun('jump', { seed: 4 });
  const { stats } = botPlays(friend, 900);
  await player.visit('', 'home');
  await openFile(page, friend.replay());
  await player.reaches('replay-file');
  await player.click('Race its ghost', 'play');
  await player.frames(300);
  const gap = await page.locator('.ghost-gap').textContent();
  expect(gap).toContain('behind');
  await page.reload();
  await player.reaches('landing');
  await player.click('Continue', 'pause');
  await expect(page.locator('.ghost-gap')).toHaveText(gap);
  await player.click('Restart', 'play');
  await player.frames(300);
  await expect(page.locator('.ghost-gap')).toHaveText(gap);
  await player.fastForward(Array.from({ length: 5000 }, () => ({ x: 1 })));
  const { score } = await player.lose();
  const [won, lost] = [stats.score, score].sort((a, b) => b - a);
  const verdict = score > stats.score ? 'You beat the ghost' : 'The ghost won';
  await expect(page.getByRole('alert')).toContainText(`${verdict}, ${won} to ${lost}.`);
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
  await expect(page.locator('.tag[aria-pressed=true]')).toHaveText('Easy');
});
