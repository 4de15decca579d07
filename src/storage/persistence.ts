import * as v from 'valibot';
import type { LocalStore } from './local-store.ts';

// These keys describe this browser, so they are not settings and are not exported.
const ASKED = 'asked-to-persist';
const LAST_BACKUP = 'backup-made-or-offered';
const OFFER_EVERY_MS = 30 * 24 * 60 * 60 * 1000;
/** A backup is offered only when at least this many results are newer than the last backup. */
const RESULTS_WORTH_A_BACKUP = 5;

/** Guards against the browser clearing the arcade's data. */
export class Persistence {
  private request: Promise<boolean> | undefined;

  constructor(private readonly localStore: LocalStore) {}

  /** Asks the browser to keep the data. Chromium and Safari agree only for a site that is used often or installed. */
  ask(): Promise<boolean> {
    // `navigator.storage` is missing on an insecure page.
    const storage = navigator.storage as StorageManager | undefined;
    // Firefox shows the player a prompt, so it is asked only once.
    const wouldPromptAgain =
      navigator.userAgent.includes('Firefox/') && this.localStore.read(ASKED, v.boolean());
    this.localStore.tryToWrite(ASKED, true);
    const answer = wouldPromptAgain ? storage?.persisted?.() : storage?.persist?.();
    return Promise.resolve(answer).then(Boolean, () => false);
  }

  askOncePerVisit(): Promise<boolean> {
    return (this.request ??= this.ask());
  }

  /** Whether to offer a backup now, given the results' dates. After a yes, it says no for a month. */
  takeBackupOffer(dates: readonly number[]): boolean {
    const last = this.localStore.read(LAST_BACKUP, v.number()) ?? -Infinity;
    const newResults = dates.filter((date) => date > last).length;
    const isDue = newResults >= RESULTS_WORTH_A_BACKUP && Date.now() - last >= OFFER_EVERY_MS;
    return isDue && this.noteBackup();
  }

  /** Records that a backup was made or offered now. Returns whether that could be stored. */
  noteBackup(): boolean {
    return this.localStore.tryToWrite(LAST_BACKUP, Date.now());
  }
}
