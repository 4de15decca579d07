import { expect, test } from './support/fixture.ts';

test.use({ isFirstVisit: true, isPainted: true });

/** Opens the page without the arcade's code, and gives the function that lets that arrive. */
async function visitWithoutCode(page) {
  let letIn;
  const isLetIn = new Promise((resolve) => (letIn = resolve));
  await page.route('**/assets/index-*.js', (route) => isLetIn.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.getByRole('button', { name: 'Play Voyage' })).toBeFocused();
  return letIn;
}

const buttonsOn = (page) =>
  page.locator('.home button').evaluateAll(async (buttons) => {
    await Promise.all([...document.fonts].map((font) => font.load()));
    await Promise.all([...document.images].map((image) => image.decode()));
    return buttons.map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return { name: button.name || button.textContent, text: button.textContent, x, y };
    });
  });

for (const [width, height] of [
  [1280, 720],
  [390, 844],
  [640, 360],
]) {
  test(`at ${width} x ${height}, Home's buttons are in place before its code arrives`, async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width, height });
    const letCodeIn = await visitWithoutCode(page);
    const early = await buttonsOn(page);
    letCodeIn();
    await player.reaches('home');
    // The day's twist may take a line more or less than was left for it.
    const near = (value) => expect.closeTo(value, -1.7);
    const real = await buttonsOn(page);
    expect(early).toEqual(real.map((one) => ({ ...one, x: near(one.x), y: near(one.y) })));
  });
}

test("an early press on Play is kept, and Voyage's code and pictures are made ready meanwhile", async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    const decode = Reflect.get(HTMLImageElement.prototype, 'decode');
    window.decodedCount = 0;
    HTMLImageElement.prototype.decode = function () {
      window.decodedCount++;
      return decode.call(this);
    };
  });
  const letCodeIn = await visitWithoutCode(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Loading…')).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.decodedCount)).toBeGreaterThan(20);
  const decodedEarly = await page.evaluate(() => window.decodedCount);
  // Each image is costly. With one for each sprite, there would be over 300.
  expect(decodedEarly).toBeLessThan(150);
  const early = await page
    .locator('[rel=modulepreload]')
    .evaluateAll((all) => all.map((one) => one.href));
  letCodeIn();
  await player.reaches('play');
  expect((await player.state()).game).toBe('voyage');
  expect(await page.evaluate(() => window.decodedCount)).toBe(decodedEarly);
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map((one) => one.name),
  );
  const code = fetched.filter((url) => url.endsWith('.js') && !/\/(index|music|mixer)-/.test(url));
  expect(new Set(code)).toEqual(new Set(early));
});

test('any other early press is kept too', async ({ page, player }) => {
  const letCodeIn = await visitWithoutCode(page);
  await player.classicButton('Doodle Jump').click();
  letCodeIn();
  await player.reaches('landing');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Doodle Jump');
});
