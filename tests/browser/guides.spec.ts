// The guides add what no listed game has yet: a second button, and a second version of some rules.
import { openPath } from '#tools/support/browser-files';
import { follow, guideSteps, isAnyFollowed } from '../docs/guide.ts';
import { pathOf } from '#tools/support/replay-files';
import { takeSounds, wakeAudio } from './support/audio.ts';
import { test } from './support/dev-server.ts';
import { expect } from './support/fixture.ts';
import { hold, installPad } from './support/pad.ts';
import { mean, pixelsAround } from './support/pixels.ts';
import { centreOf, thumbs } from './support/thumbs.ts';

test.use({
  hasTouch: true,
  hasAudio: true,
  changes: { apply: (root) => follow(guideSteps(), root) },
});
test.skip(isAnyFollowed(), 'The checkout already has code from a guide.');
// In one worker, which starts the server once.
test.describe.configure({ mode: 'default' });

test('a declared second button reaches the prompts, Keys, every device and the replay', async ({
  page,
  player,
}) => {
  await page.addInitScript(installPad);
  await player.visit('?game=glean');
  await expect(page.getByRole('listitem').filter({ hasText: 'Sprint' })).toContainText('X');
  await player.click('Settings', 'settings');
  await player.click('Keys', 'keys');
  await player.button('Sprint').click();
  await player.press('q');
  await player.press('Escape', 'settings');
  await player.press('Escape', 'landing');
  await player.click('Play game!', 'play');

  const speed = async () => (await player.frames(2), (await player.entity('player')).vx);
  const touch = await thumbs(page);
  const sprint = page.locator('#thumb-buttons').getByText('Sprint');
  await page.keyboard.down('ArrowRight');
  for (const [press, release] of [
    [() => page.keyboard.down('q'), () => page.keyboard.up('q')],
    [() => hold(page, 'B'), () => hold(page, 'B', false)],
    [
      async () => {
        await page.touchscreen.tap(100, 200);
        await touch('touchStart', [1, ...(await centreOf(sprint))]);
      },
      () => touch('touchEnd'),
    ],
  ]) {
    expect(await speed()).toBe(5);
    await press();
    expect(await speed()).toBe(10);
    await release();
  }
  const replay = JSON.parse(await player.run('replay'));
  expect(replay).toMatchObject({ formatVersion: 2, inputs: '2f2!f2f2!f2f2!f' });
});

test("the recipe's enemy is drawn, heard and named on game over", async ({ page, player }) => {
  await player.visit('?game=asteroids-overdrive&seed=1');
  await wakeAudio(page);
  await player.start();
  const at = { x: 200, y: 250 };
  await player.run('spawn', 'gobbler', at);
  await player.frames(1);
  const pixels = await pixelsAround(page, at, 20, 1280);
  expect(mean(pixels, ({ green, red }) => green - red)).toBeGreaterThan(30);

  await takeSounds(page);
  await player.run('spawn', 'pebble', at);
  await player.frames(1);
  const lengths = (await takeSounds(page)).map(({ seconds }) => seconds);
  expect(lengths).toContainEqual(expect.closeTo(0.21, 2));

  await player.run('editStats', { hearts: 1 });
  await player.run('spawn', 'gobbler', { x: 640, y: 360 });
  await player.lose();
  await expect(page.getByText('Gobbled up')).toBeVisible();
});

test("the guide's perk shows in the HUD, and on game over", async ({ page, player }) => {
  await player.visit('?game=jump-overdrive&seed=1');
  await player.start();
  await player.press('Backquote');
  await player.button('Inspector').click();
  await player.frames(1, Infinity);
  await page.getByRole('textbox', { name: /secondSkin/ }).fill('1');
  await player.press('Enter');
  await player.frames(2);
  const icon = page.getByRole('listitem', { name: 'Second skin' }).locator('img');
  // The colour of the guide's picture.
  await expect(icon).toHaveAttribute('src', /5ce6c4/);
  await player.lose();
  await expect(page.getByRole('list', { name: 'Build' })).toContainText('Second skin');
});

test('records belong to a rules version, and an old replay is played by its own', async ({
  page,
  player,
}) => {
  await player.visit('', 'home');
  await openPath(page, pathOf('asteroids-medium-over-v1.json'));
  await player.reaches('replay-file');
  await player.click('Play this seed', 'splash');
  await player.seconds(3.2);
  expect(JSON.parse(await player.run('replay')).rulesVersion).toBe(1);
  await player.lose();
  await expect(page.getByText('New record!')).toBeVisible();

  await player.visit('?game=asteroids');
  await expect(page.getByText('No results yet')).toBeVisible();
  await player.start();
  expect(JSON.parse(await player.run('replay')).rulesVersion).toBe(2);
});

test('a part of Phaser that is left out says how to add it, and works once added', async ({
  page,
  player,
  edit,
}) => {
  await edit('src/games/glean/view/view.ts', (code) =>
    code.replace('const sprites =', "context.scene.add.text(0, 0, 'Go');\n$&"),
  );
  await player.visit('?game=glean');
  await player.press('Enter');
  const fault = page.getByRole('alertdialog');
  await expect(fault).toContainText('scene.add.text is left out');
  const [, line] = /Add (import '.*') to the top of the game's manifest/.exec(
    await fault.textContent(),
  );
  const reloaded = page.waitForEvent('load');
  await edit('src/games/glean/manifest.ts', (code) => `${line};\n${code}`);
  await reloaded;
  // Vite reloads once more when it has bundled the new part, and a run comes back paused.
  await expect(async () => {
    await player.frames(1, Infinity);
    if (['landing', 'pause'].includes(await player.screen())) await player.press('Enter');
    expect(await player.screen()).toBe('play');
  }).toPass({ intervals: [250] });
  await expect(fault).toBeHidden();
});
