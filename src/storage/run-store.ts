import { Connection } from './connection.ts';
import { dailySeed } from './daily.ts';
import { RunDatabase, type StoredResult } from './database.ts';
import { Inbox } from './inbox.ts';
import { assignTiers, isShown, type KnownGames, type Result } from './results.ts';
import { joinRuns, resultsOf, type Replays, type SavedRun } from './saved-run.ts';
import type { LocalStore } from './local-store.ts';
import { TableCache } from './table-cache.ts';
import * as warnings from './warnings.ts';

/** An import is written in batches of this size, so that it never delays saving a live run for long. */
const RUNS_PER_WRITE = 250;
const LEAST_BYTES_FREED = 64 * 1024;
/**
 * How many times to free space and retry a write. Each try frees more, as Chromium reclaims little
 * from a few small replays. With no limit, a browser that reclaims nothing would lose every replay.
 */
const TRIES_FOR_ROOM = 5;

const isErrorNamed = (error: unknown, name: string): boolean =>
  (error as Error | null)?.name === name;
const isOutOfRoom = (error: unknown): boolean => isErrorNamed(error, 'QuotaExceededError');

export interface MergeReport {
  /** How many runs were added, and how many could not be saved. */
  readonly added: number;
  readonly unsaved: number;
  readonly warnings: readonly string[];
}

/**
 * Saves runs. `keep` first puts a run in the inbox, in `localStorage`, and `sync` later moves it to
 * the database. `Records` reads both places, so the timing of the move doesn't matter.
 */
export abstract class RunStore {
  readonly connection: Connection;
  protected readonly database: RunDatabase;
  protected readonly inbox: Inbox;
  private readonly cache: TableCache;
  private readonly warn: (text: string) => void;
  /** What the database last held, on this visit or an earlier one. */
  protected storedResults: readonly StoredResult[] | undefined;
  /** The runs saved during this visit, so that a restart has its ghost without reading the database. */
  protected readonly recent = new Map<string, SavedRun>();
  /** The seeds given to `refresh`, whose results are read whatever their tier. */
  private readonly seeds = new Set<number>();
  private lastSync = Promise.resolve();
  private isSyncQueued = false;
  /** Whether the last sync failed. */
  isFailing = false;
  /** Tries at freeing room since the last write that succeeded. */
  private triesForRoom = 0;

  /** `onWrite` is called when the database has changed. */
  constructor(
    private readonly localStore: LocalStore,
    readonly games: KnownGames,
    private readonly warnEveryTime: (text: string) => void,
    private readonly onWrite: () => void = () => {},
  ) {
    this.warn = warnings.onlyOnce(warnEveryTime);
    this.connection = new Connection(localStore.siteName, () => this.recoverFromDeletion());
    this.database = new RunDatabase(this.connection, games, () => this.warn(warnings.SET_ASIDE));
    this.inbox = new Inbox(localStore, games);
    this.cache = new TableCache(localStore, games);
    this.storedResults = this.cache.read();
    this.readInbox();
  }

  /** Whether the stored results have been read. If not, some results may be missing. */
  get isLoaded(): boolean {
    return this.storedResults !== undefined;
  }

  /** Whether a reload would lose a replay. */
  get hasUnsaved(): boolean {
    return this.inbox.entries.some(({ isReplayUnsaved }) => isReplayUnsaved);
  }

  /** Reads what other tabs have saved, and from now on includes results on `seeds`. Never rejects. */
  refresh(seeds: number | readonly number[] = []): Promise<void> {
    for (const seed of [seeds].flat()) this.seeds.add(seed);
    this.readInbox();
    return this.sync();
  }

  replaysInMemory({ id, ticks }: Result): Replays | undefined {
    const copies = [this.inbox.get(id), this.recent.get(id)];
    return copies.find((run) => run?.replay && run.result.ticks === ticks);
  }

  /** The run is stored once this returns. The promise only waits for its move to the database. */
  keep(run: SavedRun): Promise<void> {
    this.inbox.add(run, () => this.makeRoomInInbox(run));
    this.recent.set(run.result.id, run);
    return this.sync();
  }

  /**
   * Writes imported runs straight to the database. If that fails, only unfinished runs and top tens
   * go to the inbox. Warnings are returned, not shown, as a notice would fade before the import
   * ends.
   */
  async merge(runs: readonly SavedRun[]): Promise<MergeReport> {
    // Oldest first, so that the oldest replays are the ones dropped if space runs out.
    const left = runs.toSorted((a, b) => a.result.date - b.result.date);
    const said = new Set<string>();
    let added = 0;
    try {
      while (left.length > 0) {
        added += (await this.write(left.slice(0, RUNS_PER_WRITE), (text) => said.add(text))).length;
        left.splice(0, RUNS_PER_WRITE);
      }
      return { added, unsaved: 0, warnings: [...said] };
    } catch (error) {
      const before = new Set(this.results());
      const tiers = assignTiers(this.results(left), this.games);
      const shown = left.filter(({ result }) => isShown(tiers.get(result.id)));
      for (const run of shown) this.inbox.add(run);
      added += this.results().filter((result) => !before.has(result)).length;
      this.isFailing = true;
      const warnings = [...said, ...this.warningsFor(error)];
      return { added, unsaved: left.length - shown.length, warnings };
    }
  }

  /** The furthest copy of each result in the database, the inbox and `more`. */
  protected results(more: readonly SavedRun[] = []): Result[] {
    const copies = [...(this.storedResults ?? []), ...this.inbox.runs, ...more];
    const bare = copies.map(({ result }) => ({ result }));
    return resultsOf(joinRuns(bare, this.games));
  }

  protected readInbox(): void {
    this.inbox.readInbox(resultsOf(this.storedResults ?? []));
  }

  /** Moves the inbox to the database, one sync at a time. Calls during a sync share the next one. */
  private sync(): Promise<void> {
    if (this.isSyncQueued) return this.lastSync;
    this.isSyncQueued = true;
    return (this.lastSync = this.lastSync.then(async () => {
      this.isSyncQueued = false;
      try {
        await this.moveInboxToDatabase();
        this.isFailing = false;
      } catch (error) {
        this.isFailing = true;
        this.warningsFor(error).forEach((text) => this.warn(text));
      }
    }));
  }

  private async moveInboxToDatabase(): Promise<void> {
    const { entries } = this.inbox;
    // A full database can still be read.
    if (entries.length === 0 || this.isFailing || !this.isLoaded) {
      this.noteStored(await this.database.list(this.seedsShown()));
    }
    while (entries.length > 0) {
      const batch = entries.splice(0, RUNS_PER_WRITE);
      await this.write(batch.map(({ run }) => run));
      for (const entry of batch) this.inbox.remove(entry);
    }
  }

  /** Returns the results that were added or updated. */
  private async write(runs: readonly SavedRun[], warn = this.warn): Promise<Result[]> {
    // The cache must exist before the first run is stored, so that a deleted database is noticed.
    if (this.storedResults && !this.cache.exists) this.cache.write(this.storedResults);
    try {
      const { changed, storedResults } = await this.database.merge(runs, this.seedsShown());
      this.triesForRoom = 0;
      this.noteStored(storedResults);
      this.onWrite();
      return changed;
    } catch (error) {
      const mayTry = isOutOfRoom(error) && this.triesForRoom++ < TRIES_FOR_ROOM;
      const needed = runs.reduce((sum, { replay }) => sum + (replay?.length ?? 0), 0);
      const bytes = Math.max(needed, LEAST_BYTES_FREED) * this.triesForRoom;
      if (!mayTry || !(await this.database.dropSpareReplays(bytes))) throw error;
      warn(warnings.MADE_ROOM);
      return this.write(runs, warn);
    }
  }

  private noteStored(storedResults: readonly StoredResult[]): void {
    this.storedResults = storedResults;
    if (storedResults.length > 0 || this.cache.exists) this.cache.write(storedResults);
    const kept = assignTiers(this.results(), this.games);
    for (const id of this.recent.keys()) if (!kept.has(id)) this.recent.delete(id);
  }

  private seedsShown(): number[] {
    return [dailySeed(), ...this.seeds];
  }

  private warningsFor(error: unknown): string[] {
    // If localStorage is blocked too, `LocalStore` warns the player on the first save.
    if (this.localStore.isBlocked) return [];
    if (this.hasUnsaved) return [warnings.INBOX_FULL];
    if (isErrorNamed(error, 'VersionError')) return [warnings.FROM_NEWER, warnings.DATABASE_FAILS];
    return [isOutOfRoom(error) ? warnings.DATABASE_FULL : warnings.DATABASE_FAILS];
  }

  /** Drops the oldest replay of a finished run outside the top tens. Returns whether there was one. */
  private makeRoomInInbox(newcomer: SavedRun): boolean {
    const tiers = assignTiers(this.results(), this.games);
    const [oldest] = this.inbox.entries
      .filter(({ run: { result, replay } }) => replay && result.id !== newcomer.result.id)
      .filter(({ run }) => !isShown(tiers.get(run.result.id)))
      .sort((a, b) => a.run.result.date - b.run.result.date);
    if (!oldest) return false;
    this.inbox.dropReplay(oldest);
    if (tiers.has(oldest.run.result.id)) this.warn(warnings.MADE_ROOM);
    return true;
  }

  private recoverFromDeletion(): void {
    if (!this.cache.exists) return;
    this.warnEveryTime(warnings.DATABASE_DELETED);
    for (const { result } of this.cache.read() ?? []) {
      void this.keep({ ...this.replaysInMemory(result), result });
    }
  }
}
