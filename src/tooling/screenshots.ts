// Retakes the pictures in docs/images from the production build, with the bot at the controls.
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { packageRoot } from '../cli/package-info.ts';
import { gameIds, type RunOptions, type RunState } from '../index.ts';
import { fastForward, playUntil, takeOverFrames } from './bot-driver.ts';
import { launchOptions } from './browser.ts';
import { serveTemporarySite } from './temporary-site.ts';

const site = await serveTemporarySite();
const browser = await chromium.launch(launchOptions());
const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');
const isOver = (state: RunState): boolean => state.status === 'over';

async function startRun(game: string, options: RunOptions): Promise<Page> {
  const page = await context.newPage();
  await takeOverFrames(page);
  const query = Object.entries({ game, ...options }).map((pair) => pair.join('='));
  await page.goto(`${site.url}?${query.join('&')}`);
  await press(page, 'Play game!');
  if (await page.evaluate(() => window.arcade.screen === 'how-to')) await press(page, 'Start');
  const isPlaying = (): boolean => (window.drawFrames(1), window.arcade.screen === 'play');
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
    await fastForward(page, 'asteroids', options, ({ tick }) => tick === 1780);
    await playUntil(page, ({ tick }) => tick === 1830);
    return page;
  },

  async home() {
    for (const game of gameIds) {
      const page = await startRun(game, { seed: 1 });
      await fastForward(page, game, { seed: 1 }, (state) => isOver(state) || state.tick > 9000);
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
