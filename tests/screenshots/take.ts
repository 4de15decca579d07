// Retakes the pictures in docs/images from the production build, with the bot at the controls.
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { packageRoot } from '../../src/cli/package-info.ts';
import { gameIds, type RunOptions } from '../../src/index.ts';
import { launchOptions } from '../../src/tooling/browser.ts';
import { serveTemporarySite } from '../../src/tooling/temporary-site.ts';
import { botPlaysUntil, botSkipsTo } from '../browser/support/bot.ts';
import { installFrameDriver } from '../browser/support/frames.ts';

const site = await serveTemporarySite();
const browser = await chromium.launch(launchOptions());
const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');

async function startRun(game: string, options: RunOptions): Promise<Page> {
  const page = await context.newPage();
  // tsx wraps named functions in `__name`, which the page lacks.
  await page.addInitScript('window.__name = (named) => named');
  await page.addInitScript(installFrameDriver);
  const query = Object.entries({ game, ...options }).map((pair) => pair.join('='));
  await page.goto(`${site.url}?${query.join('&')}`);
  await press(page, 'Play game!');
  if (await page.evaluate(() => window.arcade.screen === 'how-to')) await press(page, 'Start');
  const isPlaying = (): boolean => (window.runFrames(1, 100), window.arcade.screen === 'play');
  await page.waitForFunction(isPlaying, undefined, { polling: 1, timeout: 120_000 });
  return page;
}

async function save(page: Page, name: string): Promise<void> {
  const path = join(packageRoot, 'docs/images', `${name}.jpg`);
  await page.waitForTimeout(300);
  await page.screenshot({ path, quality: 86 });
  console.log(path);
  await page.close();
}

const pictures: Record<string, () => Promise<Page>> = {
  async asteroids() {
    const options = { seed: 5, difficulty: 'easy' } as const;
    const page = await startRun('asteroids', options);
    await botSkipsTo(page, 'asteroids', options, ({ tick }) => tick === 1780);
    await botPlaysUntil(page, ({ tick }) => tick === 1830);
    return page;
  },

  async jump() {
    const page = await startRun('jump', { seed: 4 });
    const kindsInView = ({ entities, stats }) =>
      new Set(entities.filter(({ y }) => y > stats.cameraY + 110).map(({ kind }) => kind)).size;
    await botSkipsTo(page, 'jump', { seed: 4 }, (now) => kindsInView(now) === 6);
    await botPlaysUntil(page, ({ entities }) => entities[0].vy < -3 && entities[0].vy > -6);
    return page;
  },

  async home() {
    for (const game of gameIds) {
      const page = await startRun(game, { seed: 1 });
      await botSkipsTo(
        page,
        game,
        { seed: 1 },
        (state) => state.status === 'over' || state.tick > 9000,
      );
      await page.keyboard.press('Escape');
      await press(page, 'Quit');
      await page.close();
    }
    const page = await context.newPage();
    await page.goto(site.url);
    await page.getByText('Best:').first().waitFor();
    return page;
  },
};

try {
  const asked = process.argv.slice(2);
  for (const [name, stage] of Object.entries(pictures)) {
    if (asked.length === 0 || asked.includes(name)) await save(await stage(), name);
  }
} finally {
  await browser.close();
  site.close();
}
