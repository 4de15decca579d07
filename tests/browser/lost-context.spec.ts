import { expect, test } from './support/fixture.ts';

const tell = (page, method, event) =>
  page.evaluate(
    async ([name, type]) => {
      const canvas = document.querySelector('#canvas-host canvas');
      window.contextSwitch ??= (
        canvas.getContext('webgl2') ?? canvas.getContext('webgl')
      ).getExtension('WEBGL_lose_context');
      const done = new Promise((resolve) => canvas.addEventListener(type, resolve));
      window.contextSwitch[name]();
      await done;
    },
    [method, event],
  );

const MISHAPS = {
  resized: (page) => page.setViewportSize({ width: 360, height: 500 }),
  restarted: (_, player) => player.button('Restart').click(),
  async 'quit and played'(_, player) {
    await player.click('Quit', 'landing');
    await player.press('Enter');
  },
};

for (const [name, mishap] of Object.entries(MISHAPS)) {
  test(`the Space Game, ${name} without WebGL, waits for the picture`, async ({ page, player }) => {
    await player.visit('?game=space&seed=3');
    await player.start();
    await player.frames(2);
    await tell(page, 'loseContext', 'webglcontextlost');
    await player.reaches('pause');
    await mishap(page, player);
    // The page hears of a new size with the browser's own next frame.
    await page.screenshot();
    await player.seconds(2);
    expect(await player.screen()).toBe('pause');
    await expect(page.getByText('Resume when the picture is back')).toBeVisible();

    await tell(page, 'restoreContext', 'webglcontextrestored');
    await player.press('Escape');
    await player.seconds(2);
    expect((await player.state()).tick).toBeGreaterThan(20);
    await expect(page.locator('#canvas-host canvas')).toHaveAttribute('data-meshes', /\d/);
    await expect(page.getByRole('alertdialog')).toBeHidden();
  });
}

test('a replay waits for the picture too', async ({ page, player }) => {
  await player.visit('?game=asteroids&seed=3');
  await player.start();
  await player.lose();
  await player.click('Watch', 'replay');
  await tell(page, 'loseContext', 'webglcontextlost');
  await player.seconds(1);
  expect((await player.state()).tick).toBe(0);
  await tell(page, 'restoreContext', 'webglcontextrestored');
  await player.frames(6);
  expect((await player.state()).tick).toBe(6);
});
