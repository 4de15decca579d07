import * as v from 'valibot';
import { readOldKeys } from './old-keys.ts';
import { fromBase64, toBase64 } from './packing.ts';
import { showableResultSchema, type KnownGames, type Result } from './results.ts';
import { joinCopies, type SavedRun } from './saved-run.ts';
import type { LocalStore } from './local-store.ts';
import { randomUint32 } from './random.ts';

const PREFIX = 'inbox/';
/** Under half of the smallest localStorage quota, so replays can't crowd out scores and settings. */
const MAX_REPLAY_CHARACTERS = 1_000_000;

/** One copy of a run in `localStorage`. */
interface StoredCopy {
  readonly name: string;
  /** How many characters the copy's replays take. */
  readonly size: number;
  readonly remove: () => void;
}

/** A run, and the stored copies that it was merged from. An entry is replaced, never changed. */
export interface InboxEntry {
  readonly run: SavedRun;
  readonly copies: readonly StoredCopy[];
  /** Whether the run's replay is only in memory, and so would be lost on a reload. */
  readonly isReplayUnsaved?: boolean;
}

const Base64 = v.optional(v.pipe(v.string(), v.base64()));

/**
 * Holds runs until they are moved to the database. It uses `localStorage`, whose writes are
 * synchronous. Each copy gets a new key, so one tab can't remove a copy that another just wrote.
 */
export class Inbox {
  private readonly byId = new Map<string, InboxEntry>();
  private readonly schema;

  constructor(
    private readonly localStore: LocalStore,
    private readonly games: KnownGames,
  ) {
    this.schema = v.object({ result: showableResultSchema(games), packed: Base64, rival: Base64 });
  }

  get entries(): InboxEntry[] {
    return [...this.byId.values()];
  }

  get runs(): SavedRun[] {
    return this.entries.map(({ run }) => run);
  }

  get(id: string): SavedRun | undefined {
    return this.byId.get(id)?.run;
  }

  /** `makeRoom` is called while the replay doesn't fit, and returns whether it freed anything. */
  add(copy: SavedRun, makeRoom: () => boolean = () => false): void {
    const { run, copies } = this.mergeCopy(copy);
    const { result } = run;
    const name = `${PREFIX}${result.id}/${randomUint32()}`;
    const [packed, rival] = [run.replay, run.rival].map((one) => one && toBase64(one));
    const size = (packed?.length ?? 0) + (rival?.length ?? 0);
    const tryWithReplays = (): boolean =>
      this.sizeOfOthers(result.id) + size <= MAX_REPLAY_CHARACTERS &&
      this.localStore.tryToWrite(name, { result, packed, rival });
    let isComplete = tryWithReplays();
    while (!isComplete && makeRoom()) isComplete = tryWithReplays();
    // Without the new replay, an earlier one still lets the run be continued.
    const kept = isComplete ? [] : copies.filter((one) => one.size > 0);
    for (const one of copies) if (!kept.includes(one)) one.remove();
    if (!isComplete) this.localStore.write(name, { result }, this.schema);
    kept.push(this.storedCopy(name, isComplete ? size : 0));
    this.byId.set(result.id, { run, copies: kept, isReplayUnsaved: !isComplete && size > 0 });
  }

  /** Removes a run's replay to free space, and keeps its result. */
  dropReplay({ run, copies }: InboxEntry): void {
    this.byId.delete(run.result.id);
    for (const copy of copies) copy.remove();
    this.add({ result: run.result });
  }

  /** Reads the runs that other tabs and earlier visits left. `moved` are already in the database. */
  readInbox(moved: readonly Result[]): void {
    const { localStore } = this;
    const known = new Set(this.entries.flatMap(({ copies }) => copies.map(({ name }) => name)));
    for (const name of localStore.names(PREFIX)) {
      const stored = known.has(name) ? undefined : localStore.read(name, this.schema);
      if (!stored) continue;
      const texts = [stored.packed, stored.rival];
      const [replay, rival] = texts.map((text) => (text ? fromBase64(text) : undefined));
      const run = { result: stored.result, replay, rival };
      this.mergeCopy(run, this.storedCopy(name, texts.join('').length));
    }
    for (const { run, remove } of readOldKeys(localStore, this.games, moved)) {
      this.mergeCopy(run, { name: run.result.id, size: run.replay?.length ?? 0, remove });
    }
  }

  /** Removes an entry that the database now has. Any later copy of the same run is kept. */
  remove(entry: InboxEntry): void {
    const { id } = entry.run.result;
    for (const copy of entry.copies) copy.remove();
    if (this.get(id) === entry.run) this.byId.delete(id);
  }

  /** Merges a copy of a run into the run's entry in memory. `stored` is where that copy is saved. */
  private mergeCopy(copy: SavedRun, stored?: StoredCopy): InboxEntry {
    const held = this.byId.get(copy.result.id);
    const others = held?.copies.filter(({ name }) => name !== stored?.name) ?? [];
    const entry = {
      ...held,
      run: held ? joinCopies(held.run, copy, this.games) : copy,
      copies: stored ? [...others, stored] : others,
    };
    this.byId.set(copy.result.id, entry);
    return entry;
  }

  private storedCopy(name: string, size: number): StoredCopy {
    return { name, size, remove: () => this.localStore.remove(name) };
  }

  private sizeOfOthers(id: string): number {
    const others = this.entries.filter(({ run }) => run.result.id !== id);
    return others.flatMap(({ copies }) => copies).reduce((sum, { size }) => sum + size, 0);
  }
}
