import { ArcadeError } from '#engine';
import { decodeText } from '#storage/decode-text';
import { el } from './dom.ts';

/** How long the browser is given to start a download, before the file's URL is freed. */
const DOWNLOAD_START_MS = 10_000;

/** Hands the player a file. Text is taken to be JSON. */
export function saveFile(name: string, contents: string | Blob): void {
  const blob =
    typeof contents === 'string' ? new Blob([contents], { type: 'application/json' }) : contents;
  const url = URL.createObjectURL(blob);
  el('a', { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_START_MS);
}

export async function readFile(file: Blob): Promise<string> {
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ArcadeError('The file could not be read. It may be a folder, or have been moved.');
  });
  return decodeText(new Uint8Array(bytes));
}
