import type { Page } from '@playwright/test';
import { openFile } from './browser-files.ts';
import { HIGH_QUALITY, installFrameDriver, TSX_HELPER } from './frames.ts';

/** Opens the site in a new page at the best quality, and starts the replay, driven by `runFrames`. */
export async function watchReplay(page: Page, siteUrl: string, text: string): Promise<void> {
  const reach = (screen: string): Promise<unknown> =>
    page.waitForFunction(
      (wanted) => (window.runFrames(1, 0), window.arcade?.screen === wanted),
      screen,
      { polling: 50, timeout: 120_000 },
    );
  for (const script of [TSX_HELPER, HIGH_QUALITY]) await page.addInitScript(script);
  await page.addInitScript(installFrameDriver, 0);
  await page.goto(siteUrl);
  await reach('home');
  await openFile(page, text);
  await reach('replay-file');
  await page.getByRole('button', { name: 'Watch' }).dispatchEvent('click');
  await reach('replay');
}
