import { readFileSync } from 'node:fs';
import { createRun, playReplayTo } from '#index';
import { WIN } from '#tools/support/voyage-win';
import { pathOf } from '#tools/support/replay-files';
import { openFile } from '#tools/support/browser-files';
import { expect, test } from './support/fixture.ts';
import { skipTo } from './support/voyage.ts';

test.use({ viewport: { width: 1070, height: 720 } });

const REPLAY = readFileSync(pathOf('jump-v1.json'), 'utf8');
const dock = (page) => page.getByRole('complementary', { name: 'Workbench' });
const tickOf = async (player) => (await player.state()).tick;
const selection = (page) => page.locator('.details h2');

/** Asteroids, steered right for 10 ticks and then left alone, with the workbench opened afterwards. */
async function playThenOpen(player, ticks, tab) {
  await player.visit('?game=asteroids&seed=7&difficulty=easy');
  await player.start();
  await player.fastForward(Array.from({ length: ticks }, (_, i) => ({ x: i < 10 ? 1 : 0 })));
  await player.press('Backquote');
  await player.button(tab).click();
  await player.frames(1, Infinity);
}

async function goToTick(player, text) {
  await player.page.getByRole('textbox', { name: 'Tick', exact: true }).fill(String(text));
  await player.press('Enter');
  await player.frames(2, Infinity);
}

async function watch(player, query = '') {
  await player.visit(query, 'home');
  await openFile(player.page, REPLAY);
  await player.reaches('replay-file');
  await player.click(/^Watch/, 'replay');
  await player.frames(1, Infinity);
}

test('a live run steps back, scrubs and goes to a tick, and its selection stays', async ({
  page,
  player,
}) => {
  const plain = createRun('asteroids', { seed: 7, difficulty: 'easy' });
  const hashes = Array.from(
    { length: 701 },
    (_, i) => [plain.hash(), plain.step({ x: i < 10 ? 1 : 0 })][0],
  );
  const expectAt = async (tick) => {
    await player.frames(3);
    expect([await tickOf(player), await player.run('hash')]).toEqual([tick, hashes[tick]]);
  };
  await playThenOpen(player, 700, 'Inspector');
  const { id, kind } = (await player.state()).entities.at(-2);
  await page.getByRole('button', { name: `#${id}`, exact: true }).click();
  await player.button('Step back').click();
  await expectAt(699);
  await expect(selection(page)).toHaveText(`${kind} #${id}`);
  await goToTick(player, 5);
  await expectAt(5);
  await expect(page.getByText(`Entity #${id} is not there`)).toBeVisible();
  await player.button(/^Step$/).click();
  await expectAt(6);
  await goToTick(player, 701);
  await expect(dock(page).getByText('from 0 to 700, not "701"')).toBeVisible();

  const scrubber = await page.getByRole('slider', { name: 'Scrub' }).boundingBox();
  await page.mouse.move(scrubber.x + 10, scrubber.y + 13);
  await page.mouse.down();
  await page.mouse.move(scrubber.x + scrubber.width + 5, scrubber.y + 13, { steps: 4 });
  await page.mouse.up();
  await expectAt(700);
  await expect(selection(page)).toHaveText(`${kind} #${id}`);
  await expect(dock(page).getByText('not "701"')).toHaveCount(0);
  await expect(dock(page)).toContainText('sets no record');
});

test('a field names the system that last changed it, and jumps there', async ({ page, player }) => {
  await playThenOpen(player, 700, 'Inspector');
  const velocity = page.locator('.component', { has: page.getByLabel('Velocity.x') });
  await velocity.getByRole('button', { name: 'x', exact: true }).click();
  await expect(velocity.getByRole('status')).toHaveText(
    'x went from 5 to 0 in steering, on tick 11',
  );
  await expect(dock(page)).not.toContainText('sets no record');
  await velocity.getByRole('button', { name: 'tick 11' }).click();
  expect(await tickOf(player)).toBe(11);
});

test('the log has inputs, events and contacts, and leads to their entities', async ({
  page,
  player,
}) => {
  await playThenOpen(player, 20, 'Log');
  const id = await player.run('spawn', 'shield', { x: 690, y: 360 });
  await player.idle(3);
  const row = (tick) => page.getByRole('row', { name: new RegExp(`^${tick} `) });
  await expect(row(21)).toContainText(`collected shield #${id}`);
  await expect(row(21)).toContainText(`player #1 touches shield #${id}`);
  await expect(row(11)).toContainText('0, 0');
  await page.getByLabel('Quiet ticks too').check();
  await expect(row(10)).toContainText('1, 0');
  await row(21).getByRole('button', { name: 'shield' }).first().click();
  await goToTick(player, 20);
  await expect(selection(page)).toHaveText(`shield #${id}`);
});

test('entities are found by kind, component or system, and gain and lose components', async ({
  page,
  player,
}) => {
  await playThenOpen(player, 20, 'Inspector');
  const id = await player.run('spawn', 'shield', { x: 100, y: 100 });
  await player.idle(1);
  const listed = page.locator('.kinds [aria-pressed]').filter({ visible: true });
  const search = page.getByRole('combobox', { name: 'Search entities' });
  for (const [text, found] of [
    ['PLAY', ['#1']],
    ['Pickup', [`#${id}`]],
    ['steering', ['#1']],
  ]) {
    await search.fill(text);
    await expect(listed).toHaveText(found);
  }
  await player.button('Profiler').click();
  await page.getByTitle('List what pickups matched').click();
  await expect(page.getByText('pickups queries Pickup, and matched 1 on tick 21.')).toBeVisible();
  await listed.click();
  await page.getByLabel('Add a component').selectOption('Steered');
  await expect(page.getByLabel('Steered.speed')).toHaveValue('0');
  await player.button('Detach Pickup').click();
  await player.idle(1);
  await expect(page.getByText('matched 0 on tick 22')).toBeVisible();
});

test('a spike is taller than a lesser one, and opens at its tick', async ({ page, player }) => {
  await playThenOpen(player, 1, 'Profiler');
  // The clock jumps inside the tick's second system, which the runner reads it around.
  await page.evaluate(() => {
    const now = Reflect.get(performance, 'now');
    const spikes = { 40: 50, 80: 25 };
    let [lost, reads, tick] = [0, 0, 0];
    performance.now = () => {
      const present = window.arcade.run.state().tick;
      reads = present === tick ? reads + 1 : 1;
      tick = present;
      if (reads === 4) lost += spikes[tick] ?? 0;
      return now() + lost;
    };
  });
  await player.frames(119);
  const graph = page.locator('.graph');
  const { width, height } = await graph.boundingBox();
  const xOf = (tick) => width * (1 - (120 - tick + 0.5) / 240);
  const heightAt = (x) =>
    graph.evaluate((canvas, left) => {
      const { data } = canvas.getContext('2d').getImageData(left, 0, 1, canvas.height);
      return data.filter((alpha, i) => i % 4 === 3 && alpha > 100).length;
    }, Math.floor(x));
  await expect.poll(() => heightAt(xOf(40))).toBeGreaterThan(70);
  expect((await heightAt(xOf(80))) / (await heightAt(xOf(40)))).toBeCloseTo(0.5, 1);

  await player.button(/^System$/).click();
  const name = await page.locator('.systems tbody th').nth(1).textContent();
  await graph.click({ position: { x: xOf(80) + 3, y: height / 2 } });
  await expect(page.locator('.breakdown')).toContainText(
    `The frame of tick 80 took 25.00 ms${name} 25.00 ms`,
  );
  await player.frames(5);
  expect(await tickOf(player)).toBe(80);
  await page.getByTitle(`Go to the slowest tick of ${name}`).click();
  expect(await tickOf(player)).toBe(40);
});

test('a system that throws holds the run at the tick before, with the error', async ({
  page,
  player,
}) => {
  await playThenOpen(player, 20, 'Inspector');
  await page.getByLabel('Hitboxes').uncheck();
  await page.evaluate(() => {
    for (let i = 1; i < 4096; i++) window.arcade.run.spawn('portal', { x: 50, y: 50 + 100 * i });
  });
  await player.seconds(3);
  const problem = page.locator('.transport').getByRole('alert');
  await expect(problem).toHaveText(
    new RegExp(`"spawner" failed on tick ${(await tickOf(player)) + 1}: The world is full`),
  );
  await expect(page.getByRole('alertdialog')).toBeHidden();
  await player.run('remove', 2);
  await player.button(/^Step$/).click();
  await expect(problem).toBeEmpty();
});

test('a recorded run stays as it is, and stepping back into it begins a copy', async ({
  page,
  player,
}) => {
  await playThenOpen(player, 20, 'Profiler');
  const { score } = await player.lose();
  const last = await tickOf(player);
  await expect(player.run('editStats', { score: 99_999 })).rejects.toThrow("can't be changed");
  await player.frames(1);
  await player.click('Step back into the run', 'play');
  await player.frames(3);
  expect(await tickOf(player)).toBe(last - 1);
  await player.visit('?game=asteroids&difficulty=easy');
  await expect(page.locator('tbody tr')).toHaveText([new RegExp(score.toLocaleString('en-US'))]);
});

test('a scrub that begins on an Overdrive game over goes on in the copy', async ({
  page,
  player,
}) => {
  await player.visit('?game=asteroids-overdrive&seed=7&profile');
  await player.start();
  await player.lose();
  const last = await tickOf(player);
  await expect(dock(page)).toContainText(`of ${last}`);
  const { x, y, width } = await page.getByRole('slider', { name: 'Scrub' }).boundingBox();
  await page.mouse.move(x + 0.8 * width, y + 13);
  await page.mouse.down();
  await player.frames(2);
  await page.mouse.move(x + 0.2 * width, y + 13);
  await page.mouse.up();
  expect((await tickOf(player)) / last).toBeCloseTo(0.2, 1);
});

test('a Voyage goes back across its legs', async ({ page, player }) => {
  await player.visit(`?game=voyage&seed=${WIN.seed}&rules=1&profile`);
  await player.start();
  await player.frames(1, Infinity);
  await skipTo(player, WIN.legs[0] + 200);
  await player.frames(2, Infinity);
  for (const [tick, system] of [
    [1000, 'stomping'],
    [WIN.legs[0] + 100, 'grazing'],
  ]) {
    await goToTick(player, tick);
    await expect(page.locator('.systems')).toContainText(system);
    expect(await tickOf(player)).toBe(tick);
  }
});

test('a replay steps back, and shares one pause and one speed with its bar', async ({ player }) => {
  await watch(player, '?profile');
  await player.button('Speed 1×').click();
  await goToTick(player, 1500);
  await expect.poll(() => tickOf(player)).toBe(1500);
  await player.button('Step back').click();
  expect(await player.run('hash')).toBe(playReplayTo(REPLAY, 1499).hash());
  await player.button('Close the workbench').click();
  await player.frames(5);
  expect(await tickOf(player)).toBe(1499);
  await player.button(/^Play$/).click();
  await player.frames(5);
  expect(await tickOf(player)).toBe(1509);
  await expect(player.button('Speed 2×')).toBeVisible();
});

test('Play from here is practice, which can be had again and sets no record', async ({
  page,
  player,
}) => {
  await watch(player);
  await player.button('Pause').click();
  await page.getByRole('slider', { name: 'Seek' }).fill('900');
  await expect.poll(() => player.frames(1).then(() => tickOf(player))).toBe(900);
  await player.click('Play from here', 'pause');
  await player.click('Resume', 'play');
  await player.fastForward(Array.from({ length: 5000 }, () => ({ x: 1 })));
  await player.lose();
  await expect(page.getByText('Practice sets no record.')).toBeVisible();
  await player.seconds(0.6);
  await player.click('Practise again', 'play');
  expect(await player.run('hash')).toBe(playReplayTo(REPLAY, 900).hash());
  await player.visit('?game=jump');
  await expect(page.getByText('No results yet')).toBeVisible();
  await expect(player.button('Continue')).toHaveCount(0);
});

test('no tab changes a hash, or costs the record', async ({ page, player }) => {
  await playThenOpen(player, 20, 'Inspector');
  await page.getByRole('combobox', { name: 'Search entities' }).fill('movement');
  for (const tab of ['Log', 'Inspector', 'Profiler']) {
    await player.frames(30);
    await player.button(tab).click();
  }
  const plain = createRun('asteroids', { seed: 7, difficulty: 'easy' });
  for (let i = 0; i < 110; i++) plain.step({ x: i < 10 ? 1 : 0 });
  expect(await player.run('hash')).toBe(plain.hash());
  await player.lose();
  await expect(page.getByText('New record!')).toBeVisible();
});

test('a switched system stays so through a step back', async ({ page, player }) => {
  await playThenOpen(player, 5, 'Profiler');
  const movement = page.getByRole('checkbox', { name: 'movement' });
  await movement.uncheck();
  await goToTick(player, 2);
  const { x } = await player.entity('player');
  await expect(movement).not.toBeChecked();
  await expect(dock(page)).toContainText('of 5');
  await player.button(/^Step$/).click();
  await player.fastForward([{ x: 1 }]);
  expect([await tickOf(player), (await player.entity('player')).x]).toEqual([4, x]);
});

test('on Pause no speed is on, and choosing one resumes', async ({ player }) => {
  await playThenOpen(player, 5, 'Profiler');
  const normal = player.button(/^1×$/);
  await player.press('Escape', 'pause');
  await expect(normal).toHaveAttribute('aria-pressed', 'false');
  await player.click(/^1×$/, 'play');
  await player.frames(4);
  expect(await tickOf(player)).toBe(9);
  await player.lose();
  await expect(player.button('0.1×')).toBeDisabled();
  await expect(player.page.getByText('New record!')).toBeVisible();
});

test('a tick can be typed with its thousands apart', async ({ page, player }) => {
  await watch(player, '?profile');
  await goToTick(player, '1,000');
  await expect.poll(() => tickOf(player)).toBe(1000);
  await expect(page.locator('.transport .problem')).toBeEmpty();
});
