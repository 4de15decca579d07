import * as v from 'valibot';
import type { Shelf } from './shelf.ts';

/** It is about this browser, so it is no setting, and stays out of an export. */
const ASKED = 'asked-to-persist';

/** Asks the browser not to clear the arcade's data. Only once, as Firefox asks the player. */
export function askToPersist(shelf: Shelf): void {
  if (shelf.read(ASKED, v.boolean())) return;
  shelf.write(ASKED, true, v.boolean());
  // Missing on an insecure page.
  (navigator.storage as StorageManager | undefined)?.persist?.().catch(() => {});
}
