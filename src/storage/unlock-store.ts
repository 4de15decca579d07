import * as v from 'valibot';
import type { LocalStore } from './local-store.ts';

// Not a part of `progress`, which a tab of an earlier release would write back without it.
const NAME = 'unlocks';

export const UnlocksSchema = v.array(v.string());

/** The keys of what the player has opened or found, such as `pilot/owl`. It can only be added to. */
export class UnlockStore {
  /** Replaced when it grows, and never changed. */
  keys: ReadonlySet<string> = new Set();

  constructor(private readonly localStore: LocalStore) {
    this.add();
  }

  /** Merges `added` with the stored keys, which also restores what another tab overwrote. */
  add(added: readonly string[] = []): void {
    const stored = new Set(this.localStore.read(NAME, UnlocksSchema));
    const all = [...new Set([...stored, ...this.keys, ...added])].sort();
    if (all.length > this.keys.size) this.keys = new Set(all);
    if (all.length > stored.size) this.localStore.write(NAME, all, UnlocksSchema);
  }
}
