import { createRun, replayFromLink } from '#index';
import { steps } from '../support/runs.ts';
import { botSkipsTo } from '#tools/support/browser-bot';
import { upload } from '#tools/support/browser-files';
import { expect, test } from './support/fixture.ts';
import { LINK, rows, scores } from './support/records.ts';
import { anotherPlayer } from './support/tabs.ts';

const GAME = 'asteroids-overdrive';
const COURSE = `?game=${GAME}&seed=4`;
const doMission = ({ page }) => botSkipsTo(page, GAME, { seed: 4 }, ({ tick }) => tick === 2400);

async function stepBack(player) {
  await player.press('Backquote');
  await player.button('Log').click();
  await player.frames(1, Infinity);
  await player.button('Step back').click();
  await player.frames(1);
}

test.describe('beside the workbench', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  for (const [name, tamper] of Object.entries({
    'stepping back': stepBack,
    'an edit': (player) => player.run('editStats', { score: 9000 }),
  })) {
    test(`after ${name}, the run up to there waits`, async ({ page, player }) => {
      await player.visit(LINK);
      await player.start();
      await player.idle(60);
      const hash = await player.run('hash');
      await tamper(player);
      await player.idle(30);
      await page.reload();
      await player.reaches('landing');
      await player.click('Continue', 'pause');
      expect(await player.run('hash')).toBe(hash);
    });
  }

  test('a run that is rewound after its fatal hit counts as it ended, and says so', async ({
    page,
    player,
  }) => {
    await player.visit(LINK);
    await player.start();
    const score = await page.evaluate(() => {
      const { run } = window.arcade;
      const start = run.snapshot();
      while (run.state().status === 'playing') run.step();
      const { stats } = run.state();
      run.restore(start);
      return stats.score.toLocaleString('en-US');
    });
    await player.lose();
    await expect(page.getByRole('alert')).toContainText(`slowed counts: Level 1 · ${score} points`);
    await player.visit(LINK);
    await expect(scores(page)).toHaveText([score]);
  });
});

test('a mission that is done in one tab is given, though the run was ended in another', async ({
  page,
  player,
  context,
}) => {
  await player.visit(COURSE);
  await player.start();
  await botSkipsTo(page, GAME, { seed: 4 }, ({ tick }) => tick === 60);
  await player.press('Escape', 'pause');
  const other = await anotherPlayer(context);
  await other.visit(COURSE);
  await other.button('End run').click();
  await expect(rows(other.page)).toHaveCount(1);
  await other.visit('', 'home');
  await other.click('Missions', 'missions');
  const track = other.page.getByRole('region', { name: 'Asteroids Overdrive' });
  await expect(track).toContainText('Mission 1 of 13');

  await player.click('Resume', 'play');
  await doMission(player);
  await player.lose();
  await expect(page.getByText('New look: Chequered rocket')).toBeVisible();
  await expect.poll(() => other.frames(1).then(() => track.textContent())).toContain('Mission 2');
});

for (const way of ['Quit', 'Restart', 'End run']) {
  test(`a look that is earned by ${way} is announced, once`, async ({ page, player }) => {
    await player.visit(COURSE);
    await player.start();
    await doMission(player);
    await player.press('Escape', 'pause');
    if (way === 'End run') await player.visit(COURSE);
    await player.button(way).click();
    await expect(page.locator('.notice')).toHaveText([/New look: Chequered rocket/]);
    await player.visit('', 'home');
    await expect(page.locator('.notice')).toHaveCount(0);
  });
}

async function importRuns(player, game, runs) {
  const save = {
    type: 'liftoff-arcade-save',
    formatVersion: 1,
    settings: {},
    runs: runs.map(([options, stats], i) => {
      const run = createRun(game, { ...options, seed: i, rulesVersion: 1 });
      steps(run, 10);
      const result = { id: `run${i}`, game, options, seed: i, date: i, stats };
      return { result, replay: run.replay() };
    }),
  };
  await player.visit('', 'home');
  await player.click('Settings', 'settings');
  await upload(player.page, 'Import data', JSON.stringify(save));
  await expect(player.page.getByText(`Imported ${runs.length} new results.`)).toBeVisible();
}

test("Home's best Voyage is the best of every twist, and opens its own table", async ({
  page,
  player,
}) => {
  await importRuns(player, 'voyage', [
    [{ twist: 'glass' }, { score: 176_847 }],
    [{ twist: 'turbo' }, { score: 224 }],
    [{}, { score: 300 }],
  ]);
  await player.visit('', 'home');
  await player.click('Best: 176,847', 'landing');
  await expect(rows(page)).toContainText(['176,847']);
  await expect(player.button('Share replay of number 1')).toBeVisible();
});

test('a row of the table on show can be shared', async ({ page, player }) => {
  await importRuns(player, 'asteroids', [
    [{ difficulty: 'medium' }, { level: 1, score: 40 }],
    [{ difficulty: 'hard' }, { level: 1, score: 20 }],
  ]);
  await player.visit('?game=asteroids');
  await player.button('Hard').click();
  await player.click('Share replay of number 1', 'share');
  const link = await page.getByLabel('Challenge link').inputValue();
  expect(JSON.parse(await replayFromLink(link)).options).toEqual({ difficulty: 'hard' });
  await player.press('Escape', 'landing');
  await expect(page.locator('.tag[aria-pressed=true]')).toHaveText('Hard');
});
