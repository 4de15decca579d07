import { createBot, createRun } from '#index';
import { takeSounds, wakeAudio } from './support/audio.ts';
import { expect, test } from './support/fixture.ts';

test('the difficulty takes effect, and settings survive a reload', async ({ page, player }) => {
  await player.visit('?game=asteroids');
  await player.click('Settings', 'settings');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('50');
  await expect(page.getByRole('group', { name: 'difficulty' }).getByLabel('Medium')).toBeChecked();
  await page.getByRole('slider', { name: 'Volume' }).fill('80');
  await expect(page.locator('.value').first()).toHaveText('80');
  await page.getByText('Hard').click();
  await player.click('Close', 'landing');
  await player.start();
  await expect(page.locator('[data-stat=danger]')).toHaveText('30');

  await player.visit('?game=asteroids');
  await player.click('Settings', 'settings');
  await expect(page.getByRole('slider', { name: 'Volume' })).toHaveValue('80');
  await expect(page.getByLabel('Hard')).toBeChecked();
});

test.describe('with audio', () => {
  test.use({ hasAudio: true });

  test('the volume sets the gain of sounds in play, and 0 is silent', async ({ page, player }) => {
    await player.visit('?game=asteroids&seed=3');
    await wakeAudio(page);
    await player.start();
    const gainAt = async (volume) => {
      await player.press('Escape', 'pause');
      await player.click('Settings', 'settings');
      await page.getByRole('slider', { name: 'Volume' }).fill(volume);
      await player.press('Escape', 'pause');
      await player.press('Escape', 'play');
      await takeSounds(page);
      await player.run('spawn', 'shield', { x: 640, y: 360 });
      await player.frames(1);
      return (await takeSounds(page)).at(0)?.gain;
    };
    const quiet = await gainAt('20');
    expect(quiet).toBeGreaterThan(0);
    expect(await gainAt('100')).toBeGreaterThan(2 * quiet);
    expect(await gainAt('0')).toBeUndefined();
  });
});

/** The bot's inputs until `isDone`, and the stats that they lead to. */
function botPlay(isDone, sees = () => true) {
  const run = createRun('asteroids', { seed: 3, difficulty: 'easy' });
  const bot = createBot('asteroids');
  const inputs = [];
  for (let state = run.state(); !isDone(state.stats); state = run.state()) {
    if (state.status !== 'playing') throw new Error('The run ended before it got there.');
    inputs.push({ ...bot({ ...state, entities: state.entities.filter(sees) }) });
    run.step(inputs.at(-1));
  }
  return { inputs, stats: run.state().stats };
}

test('records rank by level, then score, for each difficulty, and persist', async ({
  page,
  player,
}) => {
  const levelTwo = botPlay(({ level }) => level === 2);
  const ignoresPortals = ({ kind }) => kind !== 'portal';
  const longer = botPlay(({ score }) => score > levelTwo.stats.score, ignoresPortals);
  const shorter = botPlay(({ score }) => score === 80);
  expect(longer.stats.level).toBe(1);

  await player.visit('?game=asteroids&seed=3&difficulty=easy');
  for (const { inputs } of [shorter, levelTwo, longer]) {
    await player.start();
    await player.fastForward(inputs);
    await player.press('Escape', 'pause');
    await player.click('Quit', 'landing');
  }
  await player.visit('?game=asteroids&difficulty=easy');
  const column = (n) => page.locator(`.results td:nth-child(${n})`);
  const scores = [levelTwo, longer, shorter].map(({ stats }) =>
    stats.score.toLocaleString('en-US'),
  );
  await expect(column(2)).toHaveText(['2', '1', '1']);
  await expect(column(3)).toHaveText(scores);
  await expect(column(4).first()).toHaveText(/\d{4}/);

  await player.visit('?game=asteroids&difficulty=hard');
  await expect(page.getByText('No results yet')).toBeVisible();
  await player.button('Easy').click();
  await expect(column(3)).toHaveText(scores);
});

test('a best run is marked, an equal one is not, and an edited one is not kept', async ({
  page,
  player,
}) => {
  await player.visit('?game=asteroids&seed=3');
  for (const [edit, standing] of [
    [undefined, 'New record!'],
    [undefined, 'Number 2 in your top ten'],
    [{ level: 9 }, 'An edited, rewound or slowed run sets no record'],
  ]) {
    await player.start();
    if (edit) await player.run('editStats', edit);
    await player.lose();
    await expect(page.getByText(standing)).toBeVisible();
    await player.click('Start Over', 'landing');
  }
  await expect(page.locator('.results tbody tr')).toHaveCount(2);
});
