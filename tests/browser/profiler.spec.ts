import { readFileSync } from 'node:fs';
import { findGame } from '#games/index';
import { createRun } from '#index';
import { download } from '#tools/support/browser-files';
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

async function tracedTicks(page) {
  const { traceEvents } = JSON.parse(await download(page, 'Export trace'));
  return traceEvents.filter(({ name }) => name === 'tick').map(({ args }) => args.tick);
}

test('the profile outlasts a Classic game over, and a step back from it', async ({
  page,
  player,
}) => {
  await startWithProfiler(page, player);
  await player.frames(30);
  await player.lose();
  await player.frames(2);
  const ticks = await tracedTicks(page);
  expect(ticks.at(-1)).toBe((await player.state()).tick);
  await player.click('Step back into the run', 'play');
  await player.frames(2);
  expect(await tracedTicks(page)).toEqual(ticks);
});

test('the slowest frame of a finished run opens with its breakdown', async ({ page, player }) => {
  await startWithProfiler(page, player);
  await player.frames(30);
  await player.lose();
  await player.click('Open the slowest frame', ['splash', 'play']);
  await player.frames(2);
  const { tick } = await player.state();
  await expect(page.locator('.breakdown')).toContainText(new RegExp(`(tick|to) ${tick} took`));
});

test('with nothing timed, Export trace says so', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=7');
  await player.playAndPause(5);
  await player.press('Backquote');
  await expect(dock(page)).toBeVisible();
  await player.frames(1);
  await player.button('Export trace').click();
  await expect(page.locator('.notice')).toContainText('Nothing has been timed yet');
});

test('ticks that a rewind abandons leave the profile', async ({ page, player }) => {
  const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
  const goTo = async (tick) => {
    await page.getByRole('textbox', { name: 'Tick', exact: true }).fill(String(tick));
    await player.press('Enter');
  };
  await startWithProfiler(page, player);
  // Each frame takes longer than the one before.
  await page.evaluate(() => {
    const now = Reflect.get(performance, 'now');
    let lost = 0;
    performance.now = () => now() + (lost += window.arcade.run.state().tick / 1000);
  });
  await player.frames(30);
  await goTo(20);
  expect(await tracedTicks(page)).toEqual(upTo(30));
  await player.run('edit', 1, { x: 100 });
  await player.frames(1);
  expect(await tracedTicks(page)).toEqual(upTo(20));
  await goTo(10);
  await player.button('Open the slowest frame').click();
  await expect(page.locator('.breakdown')).toContainText('The frame of tick 20 took');
  expect((await player.state()).tick).toBe(20);
  await goTo(10);
  await player.idle(15);
  expect(await tracedTicks(page)).toEqual(upTo(25));
});

test('in forced colours, what is on looks unlike what is off', async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await startWithProfiler(page, player);
  const lookOf = (name) =>
    player.button(name).evaluate((one) => getComputedStyle(one).backgroundColor.slice(0, -1));
  const canvas = await lookOf('0.1×');
  for (const name of ['Profiler', /^1×$/]) expect(await lookOf(name)).not.toBe(canvas);
  expect(await lookOf('Profiler')).toBe(await lookOf(/^1×$/));
  await player.button('Hold').click();
  expect([await lookOf('Hold'), await lookOf(/^1×$/)]).toEqual([await lookOf('Profiler'), canvas]);
});

for (const [width, height] of [
  [640, 360],
  [390, 720],
]) {
  test(`at ${width} x ${height} it leaves a game over in reach`, async ({ page, player }) => {
    await page.setViewportSize({ width, height });
    await startWithProfiler(page, player);
    await player.lose();
    const docked = await dock(page).boundingBox();
    for (const one of await page
      .locator('.screen :is(h1, button, .figures)')
      .filter({ visible: true })
      .all()) {
      await one.scrollIntoViewIfNeeded();
      const box = await one.boundingBox();
      expect(box.x).toBeGreaterThanOrEqual(0);
      expect(box.x + box.width <= docked.x || box.y + box.height <= docked.y + 1).toBe(true);
    }
  });
}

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
    const isSorted = async (place) => {
      const figures = (await column(page, place).allTextContents()).map(parseFloat);
      return figures[0] > 0 && figures.every((one, i) => i === 0 || one <= figures[i - 1]);
    };
    await expect.poll(() => isSorted(5)).toBe(true);
    await player.button(/^System$/).click();
    await expect(column(page, 1)).toHaveText(runOrder);
    await expect(dock(page)).toContainText(/Clock resolution: \d+ µs\. ~/);
    for (const name of ['Whole tick', 'View', 'Renderer']) {
      const mean = page.getByRole('row', { name }).locator('td').first();
      expect(Number(await mean.textContent()), name).toBeGreaterThan(0);
    }

    await player.button('Mean').click();
    await expect.poll(() => isSorted(2)).toBe(true);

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
