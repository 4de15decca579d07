// What a first visit downloads from the production build, counted between browser and server.
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { listen } from '../../src/cli/listen.ts';
import { launchOptions } from '../../src/tooling/browser.ts';
import { serveTemporarySite } from '../../src/tooling/temporary-site.ts';
import { installAudioSpy } from '../browser/support/audio.ts';

export const budgets = { home: 330_000, game: 450_000 };

/** Passes requests on to the site. Unlike the page's events, it sees the browser's own too. */
async function startMeter(siteUrl: string) {
  const sizes = new Map<string, number>();
  const server = createServer(async (request, response) => {
    const answer = await fetch(new URL(siteUrl).origin + request.url);
    const body = gzipSync(await answer.arrayBuffer());
    sizes.set(request.url, body.length);
    const type = answer.headers.get('content-type') ?? 'text/plain';
    response.writeHead(answer.status, { 'content-type': type, 'content-encoding': 'gzip' });
    response.end(body);
  });
  const url = new URL(new URL(siteUrl).pathname, await listen(server, 0)).href;
  return { url, sizes, close: () => server.close().closeAllConnections() };
}

const reaches = (page, ...screens: string[]) =>
  page.waitForFunction((names) => names.includes(window.arcade?.screen), screens);

/** Runs in the page. What a Voyage fetches from its third second on is for later legs. */
function holdVoyage() {
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    const { game, tick } = window.arcade?.run?.state() ?? {};
    return game === 'voyage' && tick > 100 ? 0 : request(callback);
  };
}

async function play(page, way) {
  await way.click();
  await reaches(page, 'landing', 'play');
  if (await page.evaluate(() => window.arcade.screen === 'landing'))
    await page.keyboard.press('Enter');
  await reaches(page, 'how-to', 'splash', 'play');
  if (await page.evaluate(() => window.arcade.screen === 'how-to')) {
    await page.keyboard.press('Enter');
  }
  await reaches(page, 'play');
  await page.waitForFunction(() => window.loopsPlayed.length, undefined, { polling: 50 });
}

/** Gzipped bytes from an empty cache: to Home, and on from there until each game is playing. */
export async function measureDownloads(): Promise<{ home: number; games: Record<string, number> }> {
  const site = await serveTemporarySite();
  const meter = await startMeter(site.url);
  const total = () => [...meter.sizes.values()].reduce((sum, size) => sum + size, 0);
  const result = { home: 0, games: {} };
  let browser;
  try {
    browser = await chromium.launch(launchOptions());
    for (let index = 0, count = 1; index < count; index++) {
      meter.sizes.clear();
      const page = await browser.newPage({ serviceWorkers: 'block' });
      await page.addInitScript(installAudioSpy);
      await page.addInitScript(holdVoyage);
      page.on('pageerror', (error) => console.error(error));
      await page.goto(meter.url);
      await reaches(page, 'home');
      await page.evaluate(async () => {
        await document.fonts.ready;
        await Promise.all([...document.images].map((image) => image.decode()));
      });
      await page.waitForLoadState('networkidle');
      result.home = Math.max(result.home, total());

      const ways = page.locator('.cards button, .lead-card .primary');
      count = await ways.count();
      await play(page, ways.nth(index));
      const game = await page.evaluate(() => window.arcade.run.state().game);
      result.games[game] = total();
      await page.close();
    }
    return result;
  } finally {
    await browser?.close();
    meter.close();
    site.close();
  }
}
