import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from '@playwright/test';

/** Clicks a button and returns the text of the file that it saves. */
export async function download(page, name) {
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name }).first().click();
  return readFileSync(await (await saved).path(), 'utf8');
}

/** Clicks a button and picks a file with these contents. */
export async function upload(page, name, contents) {
  const picker = page.waitForEvent('filechooser');
  await page.getByRole('button', { name }).click();
  // On disk, as handing the browser megabytes directly takes seconds.
  const file = join(mkdtempSync(test.info().outputPath('upload-')), 'file.json');
  writeFileSync(file, contents);
  await (await picker).setFiles(file);
}
