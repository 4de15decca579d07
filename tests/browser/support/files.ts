import { readFileSync } from 'node:fs';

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
  const file = { name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(contents) };
  await (await picker).setFiles(file);
}
