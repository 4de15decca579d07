// What a first visit downloads from the production build, counted between browser and server.
import { chromium, expect, type Browser, type Locator } from '@playwright/test';
import { launchOptions } from '../browser.ts';
import { TSX_HELPER } from '../support/frames.ts';
import { Player } from '../support/player.ts';
import { reportRequests, setUp } from '../support/page-setup.ts';
import { SEVEN_GAMES } from '../support/seven-games.ts';
import { startMeter } from './meter.ts';

export const budgets = { home: 330_000, game: 500_000 };

interface Downloads {
  home: number;
  games: Record<string, number>;
}

/** Up to tick 100: what a Voyage fetches from its third second on is for later legs. */
async function play(player: Player, button: Locator): Promise<string> {
  const { page } = player;
  await button.click();
  await player.reaches(['landing', 'play']);
  if ((await player.screen()) === 'landing') await player.start();
  await player.frames(100);
  const { game } = await player.state();
  // The beats so far may be of Home's theme.
  await page.evaluate(() => window.beatsPlayed.splice(0));
  const beats = (): Promise<number> => page.evaluate(() => window.beatsPlayed.length);
  if (SEVEN_GAMES.includes(game)) await expect.poll(beats, { timeout: 30_000 }).toBeGreaterThan(1);
  return game;
}

/** Gzipped bytes from an empty cache: to Home, and on from there until each game is playing. */
export async function measureDownloads(siteUrl: string): Promise<Downloads> {
  const meter = await startMeter(siteUrl);
  const total = (): number => [...meter.sizes.values()].reduce((sum, size) => sum + size, 0);
  const result: Downloads = { home: 0, games: {} };
  let browser: Browser | undefined;
  try {
    browser = await chromium.launch(launchOptions());
    for (let index = 0, count = 1; index < count; index++) {
      meter.sizes.clear();
      const page = await browser.newPage({ serviceWorkers: 'block' });
      const player = new Player(page);
      await page.addInitScript(TSX_HELPER);
      await setUp(page, { hasAudio: true, isPainted: true });
      await reportRequests(page, true);
      page.on('pageerror', (error) => console.error(error));
      await page.goto(meter.url);
      await player.reaches('home');
      await page.evaluate(async () => {
        await document.fonts.ready;
        await Promise.all([...document.images].map((image) => image.decode()));
      });
      await page.waitForLoadState('networkidle');
      result.home = Math.max(result.home, total());

      const buttons = page.locator('.cards button, .lead-card .primary');
      count = await buttons.count();
      const game = await play(player, buttons.nth(index));
      result.games[game] = total();
      await page.close();
    }
    return result;
  } finally {
    await browser?.close();
    meter.close();
  }
}
