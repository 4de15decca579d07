import { pathToFileURL } from 'node:url';
import { writeFiles } from '../support/files.ts';
import { expect, test } from './support/fixture.ts';

test.use({
  expectedErrors:
    /Failed to load resource|The canvas broke|Not ours|is not a function|Refused to apply style|MIME type/,
});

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

test("a game's code that fails in the background is fetched again on Play", async ({
  page,
  player,
}) => {
  // Before the visit: a route added to a page that is already open can miss its next request.
  await page.route('**/{view,particles}-*.js', (route) => route.abort());
  const failed = page.waitForEvent('requestfailed');
  await player.visit('?game=jump');
  await failed;
  await player.frames(2);
  await expect(page.locator('#fault[open], .notice')).toHaveCount(0);
  await player.press('Enter');
  await expect(page.locator('.notice')).toHaveText(
    'Doodle Jump could not be loaded. Check your connection and try again, or reload.',
  );
  await player.reaches('landing');
  await page.unrouteAll();
  await player.press('Enter', 'play');
});

test("other people's scripts can fail as they like, on every load and in mid-run", async ({
  page,
  player,
}) => {
  const mischief = `
    addEventListener('keydown', () => { throw new Error('Not ours'); });
    Promise.reject(new Error('Not ours'));
    Promise.reject('Not ours');
    setTimeout(() => { throw 'Not ours'; });
    throw new Error('Not ours');`;
  await page.route('**/host.js', (route) =>
    route.fulfill({ body: mischief, contentType: 'text/javascript' }),
  );
  await page.route('**/?game=*', async (route) => {
    const response = await route.fetch();
    const tags = `<script>${mischief}</script><script src="/host.js"></script>
      <script src="/gone.js"></script><link rel="stylesheet" href="/gone.css">`;
    await route.fulfill({
      response,
      body: (await response.text()).replace('</head>', `${tags}$&`),
    });
  });
  await player.visit('?game=asteroids&seed=3');
  await player.start();
  await page.addScriptTag({ content: mischief }).catch(() => {});
  await player.press('ArrowLeft');
  await player.frames(30);
  await expect(page.getByRole('alertdialog')).toBeHidden();
  expect((await player.state()).tick).toBe(30);
});

test("a fault in the arcade's own code is shown, even outside a frame", async ({
  page,
  player,
}) => {
  await player.visit('?game=jump');
  await page.evaluate(() => (Array.prototype.findLast = null));
  await player.button('Home').click();
  await expect(page.getByRole('alertdialog')).toContainText('is not a function');
});

test('a run ends with its result at an address with two slashes', async ({
  page,
  player,
  baseURL,
}) => {
  const { origin } = new URL(baseURL);
  await page.route(`${origin}//**`, async (route) => {
    const response = await route.fetch({
      url: route.request().url().replace(`${origin}//`, baseURL),
    });
    await route.fulfill({ response });
  });
  await page.goto(`${origin}//?game=asteroids&seed=3`);
  await player.reaches('landing');
  await player.start();
  await player.lose();
  await player.click('Share', 'share');
  await expect(player.button('Copy course')).toBeVisible();
});

test('the built page, opened as a file, says that it needs a server', async ({
  browser,
  request,
}, info) => {
  writeFiles(info.outputDir, { 'index.html': await (await request.get('./')).text() });
  const page = await browser.newPage();
  await page.goto(pathToFileURL(info.outputPath('index.html')).href);
  await expect(page.getByRole('alertdialog')).toContainText('not from a file');
  await page.close();
});

test('an error in play stops the run, and it can be continued after a retry by key', async ({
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
  await player.click('Continue', 'pause');
  expect(await player.state()).toMatchObject({ tick: 60, stats: { score: 80 } });
});
