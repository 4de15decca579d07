import { readFileSync } from 'node:fs';
import { download, upload } from '#tools/support/browser-files';
import { savedReplay } from './support/challenges.ts';
import { expect, test } from './support/fixture.ts';
import { LINK, scoreAndQuit, scores } from './support/records.ts';

async function exportFrom(player) {
  await player.click('Settings', 'settings');
  const save = await download(player.page, 'Export data');
  await player.reaches('settings');
  await player.press('Escape');
  return save;
}

async function importInto(player, save, notice = 'Imported') {
  await player.click('Settings', 'settings');
  await upload(player.page, 'Import data', save);
  await expect(player.page.locator('.notice').last()).toContainText(notice);
  await player.reaches('settings');
  await player.press('Escape');
}

test('a run exported part-way and again at its end is one row, in both browsers', async ({
  page,
  player,
  friend: other,
}) => {
  await player.visit(LINK);
  await player.playAndPause(60);
  const early = await exportFrom(player);
  await other.visit(LINK);
  await importInto(other, early);
  await other.button('End run').click();
  await expect(scores(other.page)).toHaveText(['80']);

  await player.visit(LINK);
  await player.click('Continue', 'pause');
  await player.click('Resume', 'play');
  await player.idle(270);
  await player.press('Escape', 'pause');
  await player.click('Quit', 'landing');
  await importInto(other, await exportFrom(player), '1 new result');
  await importInto(player, early, '0 new results');
  for (const tab of [page, other.page]) {
    await expect(scores(tab)).toHaveText(['440']);
    await expect(tab.getByText('Continue')).toHaveCount(0);
  }
});

test('an import keeps the settings that the file lacks, and a bad file changes nothing', async ({
  page,
  player,
}) => {
  await player.visit(LINK);
  await scoreAndQuit(player, 30);
  const save = await exportFrom(player);
  await player.click('Settings', 'settings');
  await page.getByRole('switch', { name: 'Mute' }).check();
  await upload(page, 'Import data', save.slice(0, -20));
  await expect(page.getByText('Nothing was imported')).toContainText('truncated');
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();

  const { runs, ...rest } = JSON.parse(save);
  const empty = { result: { ...runs[0].result, id: 'empty', stats: {}, unfinished: true } };
  await upload(page, 'Import data', JSON.stringify({ ...rest, runs: [...runs, empty] }));
  await expect(page.getByText('Left out as damaged: 1 run')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await player.press('Escape', 'landing');
  await expect(player.button('Continue')).toHaveCount(0);
});

test("the first release's data moves over, and so does what an old tab writes later", async ({
  page,
  player,
  context,
}) => {
  const { runs } = JSON.parse(readFileSync(new URL('../storage/save-v1.json', import.meta.url)));
  const oldTab = await context.newPage();
  await oldTab.goto('./liftoff-arcade-LICENSE.txt');
  const write = ({ result, replay }) =>
    oldTab.evaluate(
      (values) => {
        for (const [name, data] of Object.entries(values))
          localStorage.setItem(`liftoff-arcade/${name}`, JSON.stringify({ version: 1, data }));
      },
      { [`result/${result.id}`]: result, [`replay/${result.id}`]: replay },
    );
  for (const run of runs.slice(1)) await write(run);
  await player.visit('?game=asteroids&difficulty=hard');
  await write(runs[0]);
  await expect(scores(page)).toHaveText(['240']);
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
    .not.toMatch(/result|replay|inbox/);
  await player.visit('?game=asteroids&difficulty=hard');
  expect(await savedReplay(player, 'Share replay of number 1')).toBe(runs[0].replay);
  await player.visit('?game=jump');
  await player.click('Continue', 'pause');
  expect((await player.state()).tick).toBe(200);
});
