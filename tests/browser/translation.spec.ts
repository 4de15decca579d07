import { challengeFor, openChallenge } from './support/challenges.ts';
import { expect, test } from './support/fixture.ts';

/**
 * Runs in the page. Rewrites its words as a browser's translation does, lets frames of no length
 * pass, and returns the words that were put back.
 */
function wordsPutBack() {
  const words = () => {
    const found = [];
    const walker = document.createTreeWalker(document.querySelector('main'));
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (node instanceof Text && node.data.trim()) found.push(node);
      for (const name of ['aria-label', 'aria-valuetext'])
        if (node.hasAttribute?.(name)) found.push(node.getAttributeNode(name));
    }
    return found;
  };
  window.runFrames(1, 0);
  for (const node of words()) node.nodeValue = `«${node.nodeValue}»`;
  window.runFrames(3, 0);
  return words().flatMap(({ nodeValue }) => (nodeValue.startsWith('«') ? [] : nodeValue));
}

test("Home's countdown stays translated", async ({ page, player }) => {
  await page.addInitScript(() => (Date.now = () => Date.UTC(2027, 0, 5, 12)));
  await player.visit('', 'home');
  await expect(page.getByText(/^Next in/)).toBeVisible();
  expect(await page.evaluate(wordsPutBack)).toEqual([]);
});

for (const game of ['space', 'voyage', 'asteroids-overdrive', 'space-overdrive']) {
  test(`the start and the HUD of ${game} stay translated`, async ({ page, player }) => {
    await player.visit(`?game=${game}`);
    await player.launch();
    expect(await page.evaluate(wordsPutBack)).toEqual([]);
  });
}

test("a replay's buttons stay translated, and still change", async ({ page, player, baseURL }) => {
  await openChallenge(player, (await challengeFor(baseURL, 'asteroids')).link);
  await player.click('Watch', 'replay');
  expect(await page.evaluate(wordsPutBack)).toEqual([]);
  await player.button('«Speed 1×»').click();
  await player.frames(1);
  await expect(player.button('Speed 2×')).toBeVisible();
});

test('a notice that is said again takes the place of its translation', async ({ page, player }) => {
  await player.visit('?game=jump');
  await page.evaluate(() => {
    document.documentElement.requestFullscreen = () => Promise.reject(new Error('Refused'));
  });
  await player.button('Fullscreen').click();
  await page.locator('.notice').evaluate((notice) => (notice.textContent = 'Refusé'));
  await player.button('Fullscreen').click();
  await expect(page.locator('.notice')).toHaveText([/refused fullscreen/]);
});
