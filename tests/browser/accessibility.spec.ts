import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { upload } from './support/files.ts';
import { expect, test } from './support/fixture.ts';

/** Calls `inspect` on every menu. */
async function tour(page, player, inspect) {
  const go = async (name, screen) => {
    await player.click(name, screen);
    await inspect(screen);
  };
  await player.visit('?seed=7', 'home');
  await inspect('home');
  await go('Asteroids', 'landing');
  await go('Settings', 'settings');
  await go('Keys', 'keys');
  for (const screen of ['settings', 'landing']) await player.press('Escape', screen);
  await go('How to play', 'how-to');
  await player.click('Start', 'splash');
  await player.seconds(3.2);
  await go('Pause', 'pause');
  await player.click('Resume', 'play');
  await player.lose();
  await inspect('game-over');
  await player.seconds(0.6);
  await go('Watch replay', 'replay');
  await player.click('Close', 'game-over');
  await player.seconds(0.6);
  await go('Start Over', 'landing');
  for (const game of ['Doodle Jump', 'Space Game']) {
    await player.click('Home', 'home');
    await go(game, 'landing');
    await go('How to play', 'how-to');
    await player.click('Back', 'landing');
  }
  await player.click('Home', 'home');
  await upload(
    page,
    'Open a replay',
    readFileSync(new URL('../replays/jump-v1.json', import.meta.url)),
  );
  await player.reaches('replay-file');
  await inspect('replay-file');
}

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1100, height: 700 } });

  test('every menu passes axe and opens with a control focused', async ({ page, player }) => {
    await page.addInitScript(axe.source);
    await tour(page, player, async (screen) => {
      const { violations } = await page.evaluate(() => window.axe.run());
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      expect.soft(found, screen).toEqual([]);
      await page.keyboard.press('Shift');
      await expect(page.locator('.screen :focus'), screen).toHaveCSS('outline-style', 'solid');
    });
  });

  test('the result is announced', async ({ page, player }) => {
    await player.visit('?game=asteroids&seed=7');
    await player.start();
    const { score } = await player.lose();
    await expect(page.getByRole('alert')).toContainText(
      new RegExp(`Game Over!.*Score${score}.*New record!`),
    );
  });
});

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [768, 1024],
]) {
  test.describe(`on a ${width} x ${height} touch screen`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('targets are 44 px or more, apart, and within the width', async ({ page, player }) => {
      await tour(page, player, async (screen) => {
        const faults = await page.evaluate(() => {
          const controls = [...document.querySelectorAll('.screen :is(button, input)')];
          const boxes = controls
            .filter((control) => control.offsetParent)
            .map((control) => control.closest('label') ?? control)
            .map((target) => ({
              name: target.ariaLabel ?? target.textContent,
              box: target.getBoundingClientRect(),
            }));
          const overlaps = (a, b) =>
            a !== b &&
            a.left + 1 < b.right &&
            b.left + 1 < a.right &&
            a.top + 1 < b.bottom &&
            b.top + 1 < a.bottom;
          return boxes
            .filter(
              ({ box }) =>
                Math.min(box.width, box.height) < 43.9 ||
                box.left < 0 ||
                box.right > innerWidth ||
                boxes.some((other) => overlaps(box, other.box)),
            )
            .map(({ name }) => name);
        });
        expect.soft(faults, screen).toEqual([]);
      });
    });
  });
}
