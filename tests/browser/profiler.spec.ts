import { readFileSync } from 'node:fs';
import { findGame } from '../../src/games/index.ts';
import { createRun } from '../../src/index.ts';
import { expect, test } from './support/fixture.ts';

test.use({ viewport: { width: 900, height: 600 } });

const dock = (page) => page.getByRole('complementary', { name: 'Workbench' });
const column = (page, place) => page.locator(`.systems tbody tr > :nth-child(${place})`);
const runOrder = Object.values(findGame('asteroids').schedule)
  .flat()
  .map(({ name }) => name);

async function startWithProfiler(page, player) {
  await player.visit('?game=asteroids&seed=7&profile');
  await expect(dock(page)).toContainText('Start a run');
  await player.start();
}

test('it loads on demand, by key or from Settings', async ({ page, player }) => {
  await player.visit('?game=asteroids');
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map((one) => one.name)
        .join(),
    );
  expect(await fetched()).not.toContain('workbench');
  await player.press('Backquote');
  await expect(dock(page)).toBeVisible();
  expect(await fetched()).toContain('workbench');
  await player.press('Backquote');
  await expect(dock(page)).toHaveCount(0);
  await player.click('Settings', 'settings');
  await page.getByRole('switch', { name: 'Workbench' }).check();
  await player.button('Close the workbench').click();
  await expect(page.getByRole('switch', { name: 'Workbench' })).not.toBeChecked();
});

test('hold, step and slow motion control time, and cost the record', async ({ page, player }) => {
  const ticksIn = async (frames) => {
    const before = (await player.state()).tick;
    await player.frames(frames);
    return (await player.state()).tick - before;
  };
  await startWithProfiler(page, player);
  await player.button('Hold').click();
  expect(await ticksIn(20)).toBe(0);
  await player.button(/^Step$/).click();
  expect((await player.state()).tick).toBe(1);
  await player.button('0.25×').click();
  expect(await ticksIn(40)).toBe(10);
  await player.press('Backquote');
  expect(await ticksIn(40)).toBe(40);
  await player.lose();
  await expect(page.getByText('sets no record')).toBeVisible();
  await player.click('Start Over', 'landing');
  await expect(page.getByText('No results yet')).toBeVisible();
});

test('a system can be switched off', async ({ page, player }) => {
  await startWithProfiler(page, player);
  await page.getByRole('checkbox', { name: 'spawner' }).uncheck();
  await player.seconds(2);
  expect((await player.state()).entities).toHaveLength(1);
  await expect(dock(page)).toContainText('sets no record');
});

test('it changes no hash, and reads no clock once shut', async ({ page, player }) => {
  const clockReadsIn100Ticks = () =>
    page.evaluate(() => {
      const now = Reflect.get(performance, 'now');
      let reads = 0;
      performance.now = () => (reads++, now());
      for (let i = 0; i < 100; i++) window.arcade.run.step();
      performance.now = now;
      return reads;
    });
  await startWithProfiler(page, player);
  await player.frames(60);
  expect(await clockReadsIn100Ticks()).toBeGreaterThan(100);
  await player.press('Backquote');
  expect(await clockReadsIn100Ticks()).toBe(0);
  const plain = createRun('asteroids', { seed: 7 });
  for (let i = 0; i < 260; i++) plain.step();
  expect(await player.run('hash')).toBe(plain.hash());
  await player.lose();
  await expect(page.getByText('New record!')).toBeVisible();
});

test.describe('on the real clock', () => {
  test.use({ realTime: true });

  test('it lists and sorts the systems, draws the graph and exports a trace', async ({
    page,
    player,
  }) => {
    await player.visit('?game=asteroids&seed=7&profile');
    await player.getReady();
    await page.waitForFunction(() => window.arcade.run.state().tick > 60);
    await player.button('Hold').click();
    await expect(column(page, 1)).toHaveText(runOrder);
    await expect(dock(page)).toContainText(/Clock resolution: \d+ µs\. ~/);
    for (const name of ['Whole tick', 'View', 'Renderer']) {
      const mean = page.getByRole('row', { name }).locator('td').first();
      expect(Number(await mean.textContent()), name).toBeGreaterThan(0);
    }

    await player.button('Mean').click();
    const isSorted = async () => {
      const means = (await column(page, 2).allTextContents()).map(Number);
      return means[0] > 0 && means.every((mean, i) => i === 0 || mean <= means[i - 1]);
    };
    await expect.poll(isSorted).toBe(true);

    const newestBar = await page.locator('.graph').evaluate((graph) => {
      return graph
        .getContext('2d')
        .getImageData(graph.width - 20, graph.height - 1, 20, 1)
        .data.join('');
    });
    expect(newestBar).toMatch(/[1-9]/);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      player.button('Export trace').click(),
    ]);
    const { traceEvents } = JSON.parse(readFileSync(await download.path(), 'utf8'));
    const names = traceEvents.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining([...runOrder, 'view', 'renderer']));
  });
});
