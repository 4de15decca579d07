import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { isDaily } from './daily.ts';
import {
  furthest,
  isFurther,
  isWhole,
  ResultSchema,
  sift,
  type Ranking,
  type Result,
  type Tier,
} from './results.ts';
import type { Replays, SavedRun } from './saved-run.ts';

const NAME = 'liftoff-arcade';
const VERSION = 1;
/** The latest runs that missed the tables are remembered, so that an old export can't revive them. */
const ENDED_KEPT = 500;
/** Safari has been known never to answer. */
const OPEN_WAIT_MS = 5000;

/** Replays are in a store of their own, so that reading the tables reads none. */
interface Row {
  readonly result: Result;
  readonly tier: Tier;
}

export interface Listing {
  readonly result: Result;
  readonly hasReplay: boolean;
}

interface Layout extends DBSchema {
  runs: { key: string; value: Row; indexes: { tier: Tier; seed: number } };
  replays: { key: string; value: Replays };
}

const STORES = ['runs', 'replays'] as ['runs', 'replays'];
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Layout, typeof STORES, Mode>;

const RowSchema = v.object({ result: ResultSchema, tier: v.string() });

/** The runs in IndexedDB. Each change is one transaction, so no tab or crash leaves half of one. */
export class RunDatabase {
  private opening:
    | [connection: Promise<IDBPDatabase<Layout>>, deadline: Promise<never>]
    | undefined;

  constructor(
    private readonly ranking: Ranking,
    private readonly onDamage: () => void,
  ) {}

  /** What screens show: the waiting runs, the top tens, and whatever is kept on these seeds. */
  async current(seeds: Iterable<number>): Promise<Listing[]> {
    const transaction = (await this.open()).transaction(STORES);
    const rows = await this.rowsIn(transaction, ['waiting', 'top'], seeds);
    const replays = transaction.objectStore('replays');
    const counts = await Promise.all(rows.map(({ result }) => replays.count(result.id)));
    return rows.map(({ result }, i) => ({ result, hasReplay: counts[i] > 0 }));
  }

  async replaysOf(id: string): Promise<Replays> {
    return (await (await this.open()).get('replays', id)) ?? {};
  }

  /** `damaged` holds the rows that can't be read. They are never changed or removed. */
  async everything(): Promise<{ runs: SavedRun[]; damaged: unknown[] }> {
    const transaction = (await this.open()).transaction(STORES);
    const store = transaction.objectStore('replays');
    const [rows, ids, replays] = await Promise.all([
      transaction.objectStore('runs').getAll(),
      store.getAllKeys(),
      store.getAll(),
    ]);
    const byId = new Map(ids.map((id, i) => [id, replays[i]]));
    const runs: SavedRun[] = [];
    const damaged: unknown[] = [];
    for (const row of rows) {
      if (this.isSound(row)) runs.push({ ...byId.get(row.result.id), result: row.result });
      else damaged.push(row);
    }
    return { runs, damaged };
  }

  /** Keeps the furthest copy of each run, and drops what no longer earns a place. Returns the news. */
  merge(runs: readonly SavedRun[]): Promise<Result[]> {
    const isFinal = runs.some(({ result }) => !result.unfinished);
    return this.write(isFinal ? 'strict' : 'relaxed', async (transaction) => {
      const [rows, replays] = [transaction.objectStore('runs'), transaction.objectStore('replays')];
      const winners = await this.newsAmong(runs, transaction);
      const tops = await this.rowsIn(transaction, ['top'], []);
      // A result that leaves the top ten may yet be its day's best.
      const days = [...tops, ...winners].map(({ result }) => result).filter(isDaily);
      const dailies = await this.rowsIn(
        transaction,
        [],
        days.map(({ seed }) => seed),
      );
      const all = new Map<string, SavedRun & Partial<Row>>(
        [...tops, ...dailies, ...winners].map((one) => [one.result.id, one]),
      );

      const tiers = sift(
        [...all.values()].map(({ result }) => result),
        this.ranking,
      );
      // Side by side, as waiting for each request in turn makes a long import several times slower.
      const writes = [...all].map(async ([id, { result, tier: before, replay, rival }]) => {
        const tier = tiers.get(id) ?? 'ended';
        if (tier !== before) await rows.put({ result, tier });
        if (tier !== 'ended' && replay) await replays.put({ replay, rival }, id);
        else if (!before || (tier === 'ended' && before !== tier)) await replays.delete(id);
      });
      await Promise.all(writes);
      if (isFinal) await this.trimEnded(transaction);
      return winners.map(({ result }) => result).filter(({ id }) => tiers.has(id));
    });
  }

  /** Removes a run, unless it has been finished. */
  discard(id: string): Promise<void> {
    return this.write('relaxed', async (transaction) => {
      if ((await transaction.objectStore('runs').get(id))?.tier !== 'waiting') return;
      await Promise.all(STORES.map((store) => transaction.objectStore(store).delete(id)));
    });
  }

  /**
   * Removes the oldest replays outside the top tens, until `bytes` are free. Returns whether there
   * were any. It only deletes, as a browser that is out of room refuses every other change.
   */
  dropSpareReplays(bytes: number): Promise<boolean> {
    return this.write('strict', async (transaction) => {
      const replays = transaction.objectStore('replays');
      const kept = new Set(await replays.getAllKeys());
      const dailies = (await this.rowsIn(transaction, ['daily'], [])).map(({ result }) => result);
      const spare = dailies.filter(({ id }) => kept.has(id)).sort((a, b) => a.date - b.date);
      for (let i = 0, freed = 0; i < spare.length && freed < bytes; i++) {
        freed += (await replays.get(spare[i].id))?.replay?.length ?? 0;
        await replays.delete(spare[i].id);
      }
      return spare.length > 0;
    });
  }

  /** Those that should take the place of what is stored. */
  private async newsAmong(
    runs: readonly SavedRun[],
    transaction: Transaction<'readwrite'>,
  ): Promise<SavedRun[]> {
    const isNews = async ({ result, replay }: SavedRun): Promise<boolean> => {
      const held = await transaction.objectStore('runs').get(result.id);
      if (!held || !this.isSound(held)) return !held;
      const hasReplay = (await transaction.objectStore('replays').count(result.id)) > 0;
      if (replay && !hasReplay && held.tier !== 'ended')
        return !isFurther(held.result, result, this.ranking);
      // A few more ticks are not worth a run that can no longer be continued.
      if (!replay && hasReplay && result.unfinished) return false;
      return isFurther(result, held.result, this.ranking);
    };
    const copies = [...furthest(runs, this.ranking).values()];
    const verdicts = await Promise.all(copies.map(isNews));
    return copies.filter((_, i) => verdicts[i]);
  }

  private async trimEnded(transaction: Transaction<'readwrite'>): Promise<void> {
    const rows = transaction.objectStore('runs');
    if ((await rows.index('tier').count('ended')) < 2 * ENDED_KEPT) return;
    const ended = (await this.rowsIn(transaction, ['ended'], [])).map(({ result }) => result);
    for (const { id } of ended.sort((a, b) => b.date - a.date).slice(ENDED_KEPT))
      await rows.delete(id);
  }

  private async write<T>(
    durability: IDBTransactionDurability,
    change: (transaction: Transaction<'readwrite'>) => Promise<T>,
  ): Promise<T> {
    const transaction = (await this.open()).transaction(STORES, 'readwrite', { durability });
    const changing = change(transaction).catch((error: unknown) => {
      // The requests that were made before a throw must not be committed without the rest.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    const [outcome] = await Promise.all([changing, transaction.done]);
    return outcome;
  }

  private async rowsIn(
    transaction: Transaction<'readonly'> | Transaction<'readwrite'>,
    tiers: readonly Tier[],
    seeds: Iterable<number>,
  ): Promise<Row[]> {
    const runs = transaction.objectStore('runs');
    const lists = await Promise.all([
      ...tiers.map((tier) => runs.index('tier').getAll(tier)),
      ...[...new Set(seeds)].map((seed) => runs.index('seed').getAll(seed)),
    ]);
    const sound = lists.flat().filter((row) => this.isSound(row));
    return [...new Map(sound.map((row) => [row.result.id, row])).values()];
  }

  private isSound(row: Row): boolean {
    const isSound = v.is(RowSchema, row) && isWhole(row.result, this.ranking);
    if (!isSound) this.onDamage();
    return isSound;
  }

  /** A connection that comes late is used from then on. */
  private open(): Promise<IDBPDatabase<Layout>> {
    if (!this.opening) {
      const connection = this.connect();
      const deadline = new Promise<never>((_, reject) => {
        const timer = setTimeout(
          () => reject(new Error('The database does not answer.')),
          OPEN_WAIT_MS,
        );
        connection.then(
          () => clearTimeout(timer),
          () => (clearTimeout(timer), (this.opening = undefined)),
        );
      });
      this.opening = [connection, deadline];
    }
    return Promise.race(this.opening);
  }

  private async connect(): Promise<IDBPDatabase<Layout>> {
    const forget = (): void => void (this.opening = undefined);
    const database: IDBPDatabase<Layout> = await openDB<Layout>(NAME, VERSION, {
      upgrade(fresh) {
        const runs = fresh.createObjectStore('runs', { keyPath: 'result.id' });
        runs.createIndex('tier', 'tier');
        runs.createIndex('seed', 'result.seed');
        fresh.createObjectStore('replays');
      },
      // A newer arcade in another tab waits for this one to let go.
      blocking: () => (database.close(), forget()),
      // Safari drops the connections of a tab that has been in the background.
      terminated: forget,
    });
    return database;
  }
}
