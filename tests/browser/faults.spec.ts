import { expect, test } from './support/fixture.ts';

test.use({ expectedErrors: /Failed to load resource|could not be loaded|The canvas broke/ });

async function retry(page, message, press) {
  await expect(page.getByRole('alertdialog')).toContainText(message);
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load', { timeout: 30_000 }), press()]);
  await expect(page.getByRole('alertdialog')).toBeHidden();
}

test('a bundle that fails to load shows a message and can be retried', async ({ page, player }) => {
  await page.route('**/*.js', (route) => route.abort());
  await page.goto('./');
  await retry(page, 'could not be downloaded', () => player.button('Try again').click());
  await player.reaches('home');
});

test('a game that fails to load shows a message and can be retried', async ({ page, player }) => {
  // Before the visit: a route added to a page that is already open can miss its next request.
  await page.route('**/view-*.js', (route) => route.abort());
  await player.visit('', 'home');
  await player.press('Enter', 'landing');
  await player.press('Enter', 'how-to');
  await player.press('Enter');
  await retry(page, 'Asteroids could not be loaded', () => player.press('Enter'));
  await player.reaches('landing');
  await player.start();
});

test('an error in play stops the run, keeps its score and can be retried by key', async ({
  page,
  player,
}) => {
  await player.visit('?game=asteroids&seed=3');
  await player.start();
  await player.seconds(1);
  await page.keyboard.down('Space');
  await page.evaluate(() => {
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      prototype.clear = () => {
        throw new Error('The canvas broke.');
      };
    }
    setTimeout(() => window.runFrames(1, 0));
  });
  await expect(page.getByRole('alertdialog')).toBeVisible();
  // A key that is still held must not dismiss the message.
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await player.seconds(1);
  expect((await player.state()).tick).toBe(60);
  await retry(page, 'The canvas broke.', () => player.press('Enter'));
  await player.reaches('landing');
  await expect(page.locator('.results td:nth-child(3)')).toHaveText('80');
  await player.start();
});
