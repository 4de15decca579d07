import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from './support/dev-server.ts';
import { expect } from './support/fixture.ts';

test('saving a rules file replays the run through the new code', async ({ page, player, root }) => {
  async function saveRules(from, to) {
    const path = join(root, 'src/games/asteroids/rules.ts');
    const reloaded = page.waitForEvent('load');
    writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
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

test("a syntax error shows as the development server's own message, uncovered", async ({
  page,
  player,
  root,
}) => {
  await player.visit('', 'home');
  const path = join(root, 'src/games/asteroids/rules.ts');
  writeFileSync(path, `${readFileSync(path, 'utf8')}const = ;`);
  await expect(page.locator('vite-error-overlay')).toContainText('rules.ts');
  await page.reload();
  await expect(page.locator('vite-error-overlay')).toContainText('rules.ts');
  await expect(page.getByRole('alertdialog')).toBeHidden();
});
