import { drawCallsIn } from '#tools/support/draw-calls';
import { expect, test } from './support/fixture.ts';

async function expectStill(page) {
  await drawCallsIn(page, 2);
  expect(await drawCallsIn(page, 30)).toBe(0);
}

async function expectOneMorePicture(page) {
  await expect.poll(() => drawCallsIn(page, 1)).toBeGreaterThan(0);
  await expectStill(page);
}

for (const game of ['jump', 'space-overdrive']) {
  test(`${game} is drawn on a menu or on Pause only when its picture changes`, async ({
    page,
    player,
  }) => {
    await player.visit(`?game=${game}&seed=7`);
    await expectStill(page);
    await player.start();
    await player.frames(2);
    expect(await drawCallsIn(page, 10)).toBeGreaterThanOrEqual(20);

    await player.press('Escape', 'pause');
    await expectStill(page);
    await player.idle(1);
    await expectOneMorePicture(page);
    await player.run('editStats', { score: 5 });
    await expectOneMorePicture(page);
    await page.setViewportSize({ width: 900, height: 600 });
    await expectOneMorePicture(page);
  });
}
