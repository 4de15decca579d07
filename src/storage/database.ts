import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { isDaily } from './daily.ts';
import {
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
  private opening: Promise<IDBPDatabase<Layout>> | undefined;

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
      const tops = await this.rowsIn(transaction, ['top'], []);
      // A result that leaves the top ten may yet be its day's best.
      const days = [...tops, ...runs].filter(({ result }) => isDaily(result));
      const dailies = await this.rowsIn(
        transaction,
        [],
        days.map(({ result }) => result.seed),
      );
      const copies = await Promise.all(runs.map(({ result }) => rows.get(result.id)));
      const replayCounts = await Promise.all(runs.map(({ result }) => replays.count(result.id)));
      const known = copies.filter((row) => row && this.isSound(row)) as Row[];
      const before = new Map([...tops, ...dailies, ...known].map((row) => [row.result.id, row]));

      const winners = new Map<string, SavedRun>();
      runs.forEach((run, i) => {
        const { id } = run.result;
        const held = before.get(id);
        if (copies[i] && !held) return;
        const other = winners.get(id)?.result ?? held?.result;
        const fillsGap =
          run.replay && replayCounts[i] === 0 && other && !isFurther(other, run.result);
        if (!other || isFurther(run.result, other) || fillsGap) winners.set(id, run);
      });

      const ids = [...new Set([...before.keys(), ...winners.keys()])];
      const results = ids.map((id) => ((winners.get(id) ?? before.get(id)) as SavedRun).result);
      const tiers = sift(results, this.ranking);
      for (const result of results) {
        const { id } = result;
        const [tier, winner, held] = [tiers.get(id), winners.get(id), before.get(id)];
        if (!tier) await Promise.all([rows.delete(id), replays.delete(id)]);
        else if (winner) {
          const { replay, rival } = winner;
          await rows.put({ result, tier });
          await (replay ? replays.put({ replay, rival }, id) : replays.delete(id));
        } else if (held && held.tier !== tier) await rows.put({ result, tier });
      }
      return [...winners.values()].map(({ result }) => result).filter(({ id }) => tiers.has(id));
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

  private open(): Promise<IDBPDatabase<Layout>> {
    return (this.opening ??= this.connect().catch((error: unknown) => {
      this.opening = undefined;
      throw error;
    }));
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
