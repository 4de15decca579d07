import { expect, test } from '@playwright/test';
import { recordedReplays } from '../replays/files.ts';
import { bundleLibrary, playInPage } from '../replays/in-browser.ts';

let content;
test.beforeAll(async () => {
  content = await bundleLibrary();
});

for (const { name, text, end } of recordedReplays()) {
  test(`Chromium plays ${name} to the end that Node recorded`, async ({ page }) => {
    await page.addScriptTag({ content });
    expect(await page.evaluate(playInPage, text)).toEqual(end);
  });
}
