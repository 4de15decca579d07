import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { unlessThrows } from '#engine';
import type { Result, Tier } from './results.ts';
import type { Replays } from './saved-run.ts';

const VERSION = 1;
/** A database that doesn't respond for this long, at any step, is treated as failed. */
const MAX_SILENCE_MS = 5000;
const SUSPENDED = Symbol('suspended');

/** A row of the `runs` store. Replays have their own store, so reading results loads none. */
export interface Row {
  readonly result: Result;
  readonly tier: Tier;
}

interface Layout extends DBSchema {
  runs: { key: string; value: Row; indexes: { tier: Tier; seed: number } };
  replays: { key: string; value: Replays };
}

const STORES = ['runs', 'replays'] as ['runs', 'replays'];
export type Transaction<Mode extends IDBTransactionMode = 'readonly' | 'readwrite'> =
  IDBPTransaction<Layout, typeof STORES, Mode>;

/** Runs transactions in IndexedDB. Each commits completely or fails, and none can hang. */
export class Connection {
  private database: IDBPDatabase<Layout> | undefined;
  private readonly attempts = new Set<AbortController>();
  /** While the connection is suspended, the callbacks to call when it resumes. */
  private resumeCallbacks: (() => void)[] | undefined;

  /** `onCreate` is called when there was no database, before the new one is committed. */
  constructor(
    private readonly name: string,
    private readonly onCreate: () => void,
  ) {}

  /**
   * Aborts what is under way, and starts nothing until `resume`. WebKit freezes a page that is left
   * or hidden with its transactions open, and every other page then waits for them for ever.
   */
  suspend(): void {
    this.resumeCallbacks ??= [];
    for (const attempt of this.attempts) attempt.abort(SUSPENDED);
    this.close(this.database);
  }

  resume(): void {
    for (const proceed of this.resumeCallbacks ?? []) proceed();
    this.resumeCallbacks = undefined;
  }

  /** `work` is run again if it was cut off by `suspend`. */
  async transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    durability: IDBTransactionDurability,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    while (this.resumeCallbacks)
      await new Promise<void>((proceed) => this.resumeCallbacks?.push(proceed));
    const attempt = new AbortController();
    const { signal } = attempt;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restartTimer = (): void => {
      clearTimeout(timer);
      const giveUp = (): void => attempt.abort(new Error('The database does not answer.'));
      timer = setTimeout(giveUp, MAX_SILENCE_MS);
    };
    const aborted = new Promise<never>((_, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error));
    });
    let database: IDBPDatabase<Layout> | undefined;
    this.attempts.add(attempt);
    try {
      restartTimer();
      database = this.database ?? (await Promise.race([this.open(), aborted]));
      signal.throwIfAborted();
      const transaction = database.transaction(STORES, mode, { durability });
      transaction.addEventListener('success', restartTimer, { capture: true, signal });
      // Aborting throws if the transaction has already ended or is committing, which does no harm.
      signal.addEventListener('abort', () => unlessThrows(() => transaction.abort()));
      const working = work(transaction).catch((error: unknown) => {
        throw transaction.error ?? error;
      });
      const [outcome] = await Promise.race([Promise.all([working, transaction.done]), aborted]);
      return outcome;
    } catch (error) {
      aborted.catch(() => {});
      // The requests that were made before a throw must not be committed without the rest.
      attempt.abort(error);
      // The fault may lie in this connection, so the next try gets a new one.
      this.close(database);
      if (signal.reason !== SUSPENDED) throw error;
    } finally {
      clearTimeout(timer);
      this.attempts.delete(attempt);
    }
    return this.transact(mode, durability, work);
  }

  /** Opens the database. If the caller has timed out, the connection is kept for the next caller. */
  private async open(): Promise<IDBPDatabase<Layout>> {
    const database: IDBPDatabase<Layout> = await openDB<Layout>(this.name, VERSION, {
      upgrade: (fresh) => {
        const runs = fresh.createObjectStore('runs', { keyPath: 'result.id' });
        runs.createIndex('tier', 'tier');
        runs.createIndex('seed', 'result.seed');
        fresh.createObjectStore('replays');
        this.onCreate();
      },
      // Closes when a newer version in another tab needs to upgrade the database.
      blocking: () => this.close(database),
      terminated: () => this.close(database),
    });
    if (this.database || this.resumeCallbacks) database.close();
    else this.database = database;
    return this.database ?? database;
  }

  private close(database: IDBPDatabase<Layout> | undefined): void {
    database?.close();
    if (this.database === database) this.database = undefined;
  }
}
