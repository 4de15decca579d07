// Counts the draw calls of a second on a menu, in play and on Pause.
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser.ts';
import { drawCallsIn } from '../support/draw-calls.ts';
import { TSX_HELPER } from '../support/frames.ts';
import { setUp } from '../support/page-setup.ts';
import { Player } from '../support/player.ts';
import { serveTemporarySite } from '../temporary-site.ts';
import { judge } from './report.ts';

export async function checkStillFrames(): Promise<void> {
  console.log('Draw calls in 60 frames');
  const site = await serveTemporarySite();
  const browser = await chromium.launch(launchOptions());
  try {
    for (const game of ['jump-overdrive', 'space-overdrive']) {
      const page = await browser.newPage({ baseURL: site.url });
      const player = new Player(page);
      // A screen's first frames paint its picture.
      const count = (): Promise<number> => player.frames(2).then(() => drawCallsIn(page, 60));
      await page.addInitScript(TSX_HELPER);
      await setUp(page);
      await player.visit(`?game=${game}&seed=7`);
      judge(`${game}: on its landing page`, await count(), { most: 0 });
      await player.start();
      judge(`${game}: in play`, await count(), { least: 60 });
      await player.press('Escape', 'pause');
      judge(`${game}: on Pause`, await count(), { most: 0 });
    }
  } finally {
    await browser.close();
    site.close();
  }
}
