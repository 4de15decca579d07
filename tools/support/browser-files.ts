import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';

/** Clicks a button and returns the name and the text of the file that it saves. */
export async function exportedFile(
  page: Page,
  button: string,
): Promise<{ name: string; text: string }> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).first().click();
  const file = await saving;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

export const download = async (page: Page, button: string): Promise<string> =>
  (await exportedFile(page, button)).text;

const showOpen = (page: Page): Promise<void> =>
  page.getByRole('button', { name: 'Open', exact: true }).dispatchEvent('click');

/** From Home, opens a file with these contents. */
export async function openFile(page: Page, contents: string | Uint8Array): Promise<void> {
  await showOpen(page);
  await upload(page, 'Choose a replay or a save', contents);
}

export async function openPath(page: Page, path: string): Promise<void> {
  await showOpen(page);
  await page.locator('input[type=file]').setInputFiles(path);
}

/** Clicks a button and picks a file with these contents. */
export async function upload(
  page: Page,
  name: string,
  contents: string | Uint8Array,
): Promise<void> {
  const picker = page.waitForEvent('filechooser');
  await page.getByRole('button', { name }).click();
  const file = { name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(contents) };
  await (await picker).setFiles(file);
}
