import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { botSkipsTo } from '#tools/support/browser-bot';
import { challengeFor, openChallenge } from './support/challenges.ts';
import { openFile } from '#tools/support/browser-files';
import { visitAsVeteran } from './support/veteran.ts';
import { expect, paintedTest, test } from './support/fixture.ts';

/** Runs in the page. These make the widest rows that a table gets. */
function storeAssistedRuns() {
  const boards = { asteroids: { difficulty: 'medium' }, jump: {}, 'asteroids-overdrive': {} };
  for (const [game, options] of Object.entries(boards)) {
    const id = `${game}-1`;
    const stats = { level: 0, stage: 12, score: 128_880 };
    const result = { id, game, options, seed: 1, date: 1_790_500_000_000, stats, assisted: true };
    for (const [name, data] of Object.entries({ result, replay: 'text' }))
      localStorage.setItem(`liftoff-arcade/${name}/${id}`, JSON.stringify({ version: 1, data }));
  }
}

/** Calls `inspect` on every menu. */
async function tour(page, player, inspect) {
  const go = async (name, screen) => {
    await player.click(name, screen);
    await inspect(screen);
  };
  await page.addInitScript(storeAssistedRuns);
  await player.visit('?seed=7', 'home');
  await inspect('home');
  await player.openClassic('Asteroids');
  await inspect('landing');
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
  await go('Watch', 'replay');
  await player.click('Close', 'game-over');
  await player.seconds(0.6);
  await go('Start Over', 'landing');
  for (const game of ['Doodle Jump', 'Space Game']) {
    await player.click('Home', 'home');
    await player.openClassic(game);
    await inspect('landing');
    await go('How to play', 'how-to');
    await player.click('Back', 'landing');
  }
  await player.visit('?game=asteroids-overdrive&seed=7');
  await inspect('landing');
  await player.click('Play game!', 'play');
  await botSkipsTo(page, 'asteroids-overdrive', { seed: 7 }, ({ stats }) => stats.stage > 1);
  await player.lose();
  await inspect('game-over');
  await player.seconds(0.6);
  await go('Share', 'share');
  await openChallenge(player, await page.getByLabel('Challenge link').inputValue());
  await inspect('challenge');
  await openChallenge(
    player,
    (await challengeFor(page.url(), 'asteroids-overdrive', { seed: 7, name: 'Ana' })).link,
  );
  await inspect('challenge');
  await player.click('Home', 'home');
  await go('Rivals', 'rivals');
  await player.click('Close', 'home');
  await go('Two players', 'join');
  await go('Keys', 'keys');
  for (const screen of ['join', 'home']) await player.press('Escape', screen);
  await go('Missions', 'missions');
  await player.click('Home', 'home');
  await go(/^Open$/, 'open-link');
  await player.click('Close', 'home');
  await openFile(page, readFileSync(new URL('../replays/jump-v1.json', import.meta.url)));
  await player.reaches('replay-file');
  await inspect('replay-file');
  await visitAsVeteran(player, '?game=voyage');
  await expect(page.getByAltText('Wingman, level 3')).toHaveCount(10);
  await inspect('landing');
  await go('Earlier days', 'earlier-days');
  await player.visit('', 'home');
  await go('Collection', 'collection');
}

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1100, height: 700 }, isPainted: true });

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
      new RegExp(`Game Over!.*Score${score.toLocaleString('en-US')}.*New record!`),
    );
  });
});

/** Runs in the page. Names what is too small, overlaps or sticks out. */
function findFaults() {
  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const smallText = [...document.querySelectorAll('.screen *')]
    .filter((element) => element.checkVisibility() && hasText(element))
    .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 12)
    .map((element) => element.textContent);
  const spillingNames = [...document.querySelectorAll('.legend li')]
    .filter((item) => item.scrollWidth > item.clientWidth + 1)
    .map((item) => item.textContent);
  const controls = [...document.querySelectorAll('.screen :is(button, input)')];
  const boxes = controls
    .filter((control) => control.offsetParent)
    .map((control) => control.closest('label') ?? control)
    .map((target) => ({
      name: target.ariaLabel ?? target.textContent,
      // A sticky row lies over what has yet to scroll past it.
      box: Object.assign(target.getBoundingClientRect(), {
        layer: target.closest('.sticky'),
      }),
    }));
  const overlaps = (a, b) =>
    a !== b &&
    a.layer === b.layer &&
    a.left + 1 < b.right &&
    b.left + 1 < a.right &&
    a.top + 1 < b.bottom &&
    b.top + 1 < a.bottom;
  const badTargets = boxes
    .filter(
      ({ box }) =>
        Math.min(box.width, box.height) < 43.9 ||
        box.left < 0 ||
        box.right > innerWidth ||
        boxes.some((other) => overlaps(box, other.box)),
    )
    .map(({ name }) => name);
  return { badTargets, smallText, spillingNames };
}

test.describe('on touch screens of every size', () => {
  const SIZES = [
    [320, 568],
    [568, 320],
    [844, 390],
    [768, 1024],
    [390, 844],
  ];
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('targets are 44 px or more, apart and in reach, and text is 12 px or more', async ({
    page,
    player,
  }) => {
    await tour(page, player, async (screen) => {
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await player.reaches(screen);
        const where = `${screen} at ${width} x ${height}`;
        expect
          .soft(await page.evaluate(findFaults), where)
          .toEqual({ badTargets: [], smallText: [], spillingNames: [] });
        if (screen === 'home') continue;
        await page.evaluate(() => document.querySelector('.screen').scrollTo(0, 0));
        const wayOut = page.getByRole('button', { name: /^(Home|Back|Close|Quit)$/ });
        await expect.soft(wayOut, `the way out of ${where}`).toBeInViewport({ ratio: 0.9 });
      }
    });
  });
});

test('menus grow with the browser zoom, and can be pinched', async ({ page, player }) => {
  const devicePixelsAt = async (zoom) => {
    await page.setViewportSize({ width: 1920 / zoom, height: 1080 / zoom });
    const size = await player.button('Settings').evaluate((one) => getComputedStyle(one).fontSize);
    return zoom * parseFloat(size);
  };
  await player.visit('?game=asteroids');
  expect(await devicePixelsAt(1.5)).toBeGreaterThan(1.3 * (await devicePixelsAt(1)));
  for (const selector of ['html', '.screen'])
    await expect(page.locator(selector)).toHaveCSS('touch-action', /pinch-zoom/);
});

paintedTest(
  'in forced colours, every state of a control looks different',
  async ({ page, player }) => {
    await page.setViewportSize({ width: 1000, height: 700 });
    await page.emulateMedia({ forcedColors: 'active' });
    await page.addInitScript(storeAssistedRuns);
    await player.visit('?game=asteroids');
    const expectChange = async (control, change) => {
      const look = async () => {
        await page.mouse.move(0, 0);
        await page.evaluate(() => document.activeElement.blur());
        return control.screenshot();
      };
      const before = await look();
      await change();
      expect((await look()).equals(before)).toBe(false);
    };
    const icon = player.button('Watch replay');
    await expectChange(icon, () => icon.locator('span').evaluate((shape) => shape.remove()));
    await expectChange(player.button('Hard'), () => player.button('Hard').click());
    await player.click('Settings', 'settings');
    const [mute, hard] = [page.getByRole('switch', { name: 'Mute' }), page.getByLabel('Hard')];
    for (const control of [mute, hard]) await expectChange(control, () => control.check());
    // The track is drawn by the browser itself, in the system's colours.
    await expect(page.getByRole('slider', { name: 'Volume' })).toHaveCSS('appearance', 'auto');
  },
);

test('the style sheets need nothing that the oldest browsers lack', async ({ page, player }) => {
  await player.visit('?game=asteroids');
  await player.press('Backquote');
  await expect(page.locator('.workbench')).toBeVisible();
  const css = await page.evaluate(async () => {
    const textOf = async ({ href, ownerNode }) =>
      href ? (await fetch(href)).text() : ownerNode.textContent;
    return (await Promise.all([...document.styleSheets].map(textOf))).join();
  });
  for (const selector of ['.masthead', '.workbench']) expect(css).toContain(selector);
  const withoutPictures = css.replace(/url\(.*?\)/g, '');
  expect(
    withoutPictures.match(/:has\(|:safe |[;{]&|light-dark\(|@scope|@starting-style|paint-order/g),
  ).toBeNull();
});
