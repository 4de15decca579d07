import { openPath } from '#tools/support/browser-files';
import { HAND_OVERS, WIN } from '#tools/support/voyage-win';
import { pathOf } from '#tools/support/replay-files';
import { test } from './support/dev-server.ts';
import { expect } from './support/fixture.ts';
import { skipTo } from './support/voyage.ts';

const RULES = 'src/games/asteroids/sim/rules.ts';

// In one worker, which starts the server once.
test.describe.configure({ mode: 'default' });

test('saving a rules file replays the run through the new code', async ({ page, player, edit }) => {
  async function saveRules(from, to) {
    const reloaded = page.waitForEvent('load');
    await edit(RULES, (code) => code.replace(from, to));
    await reloaded;
    await player.reaches('pause');
    return player.state();
  }
  await player.visit('?game=asteroids&seed=7&difficulty=easy');
  await player.start();
  await player.fastForward(Array.from({ length: 400 }, (_, tick) => ({ x: tick < 10 ? 1 : 0 })));
  expect(await player.entity('player')).toMatchObject({ x: 690 });

  const faster = await saveRules('perSecond(300)', 'perSecond(600)');
  expect(faster).toMatchObject({ tick: 400, status: 'playing' });
  expect(faster.entities[0].x).toBe(740);

  const doomed = await saveRules('radius: 22', 'radius: 2000');
  expect(doomed).toMatchObject({ tick: 59, status: 'playing' });
  await expect(page.getByText('just before it now ends')).toBeVisible();
});

test('the edits of a run are made again, each on its tick', async ({ page, player, edit }) => {
  await player.visit('?game=asteroids-overdrive&seed=7');
  await player.start();
  await player.idle(20);
  await player.run('editStats', { stage: 2 });
  await player.idle(30);
  await player.run('spawn', 'heart', { x: 100, y: 100 });
  const before = await player.state();
  const reloaded = page.waitForEvent('load');
  await edit(RULES, (code) => `${code}\n`);
  await reloaded;
  await player.reaches('pause');
  expect(before.stats.stage).toBe(2);
  expect(await player.state()).toEqual(before);
  await expect(page.getByText('Its edits were made again.')).toBeVisible();
});

test('a Voyage is carried across a save, from the middle of its last hand-over', async ({
  page,
  player,
  edit,
}) => {
  const tick = HAND_OVERS[1].changes + 20;
  await player.visit(`?game=voyage&seed=${WIN.seed}&rules=1`);
  await player.start();
  await skipTo(player, tick);
  const reloaded = page.waitForEvent('load');
  await edit('src/games/voyage/sim/rules.ts', (code) =>
    code.replace(/gemsForGunTiers: \[.*?\]/, 'gemsForGunTiers: [1, 2]'),
  );
  await reloaded;
  await player.reaches('pause');
  expect(await player.state()).toMatchObject({ tick, stats: { leg: 3, gun: 3 } });
});

test('a replay that is being watched comes back at the same tick', async ({
  page,
  player,
  edit,
}) => {
  await player.visit('', 'home');
  await openPath(page, pathOf('asteroids-v1.json'));
  await player.reaches('replay-file');
  await player.click(/^Watch/, 'replay');
  await player.seconds(1);
  const { tick } = await player.state();
  const reloaded = page.waitForEvent('load');
  await edit(RULES, (code) => code.replace('radius: 22', 'radius: 23'));
  await reloaded;
  await player.reaches('replay');
  await player.frames(5);
  expect(await player.state()).toMatchObject({
    tick,
    entities: expect.arrayContaining([expect.objectContaining({ radius: 23 })]),
  });
});

test("a syntax error shows as the development server's own message, uncovered", async ({
  page,
  player,
  edit,
}) => {
  await player.visit('', 'home');
  await edit(RULES, (code) => `${code}const = ;`);
  await expect(page.locator('vite-error-overlay')).toContainText('rules.ts');
  await page.reload();
  await expect(page.locator('vite-error-overlay')).toContainText('rules.ts');
  await expect(page.getByRole('alertdialog')).toBeHidden();
});
