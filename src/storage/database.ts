import * as v from 'valibot';
import type { Connection, Row, Transaction } from './connection.ts';
import { isDaily } from './daily.ts';
import {
  isShowable,
  ResultSchema,
  assignTiers,
  type KnownGames,
  type Result,
  type Tier,
} from './results.ts';
import { joinCopies, joinRuns, resultsOf, type Replays, type SavedRun } from './saved-run.ts';

/** At least this many `ended` results are kept, so an old export can't make them unfinished again. */
const ENDED_KEPT = 500;
/** Runs are read in batches, so that a long read is not mistaken for a database that has hung. */
const RUNS_PER_READ = 250;

export interface StoredResult {
  readonly result: Result;
  /** Why the result is kept. See `Tier`. */
  readonly tier: string;
  readonly hasReplay: boolean;
}

type Seeds = readonly number[];
/** The results that a merge added or updated, and what `list` would return after the merge. */
type Merged = { changed: Result[]; storedResults: StoredResult[] };

const RowSchema = v.object({ result: ResultSchema, tier: v.string() });

/** The runs in IndexedDB. Each change is one transaction, so no tab or crash leaves half of one. */
export class RunDatabase {
  constructor(
    private readonly connection: Connection,
    private readonly games: KnownGames,
    private readonly onDamage: () => void,
  ) {}

  /** The results that screens show: unfinished runs, the top tens, and any results on these seeds. */
  list(seeds: Seeds): Promise<StoredResult[]> {
    return this.read((transaction) => this.listIn(transaction, seeds));
  }

  replaysOf(id: string): Promise<Replays> {
    return this.read(
      async (transaction) => (await transaction.objectStore('replays').get(id)) ?? {},
    );
  }

  /** `damaged` holds the rows that can't be read. They are never changed or removed. */
  everything(): Promise<{ runs: SavedRun[]; damaged: unknown[] }> {
    return this.read(async (transaction) => {
      const [rows, replays] = [transaction.objectStore('runs'), transaction.objectStore('replays')];
      const ids = await rows.getAllKeys();
      const runs: SavedRun[] = [];
      const damaged: unknown[] = [];
      for (let i = 0; i < ids.length; i += RUNS_PER_READ) {
        const page = ids.slice(i, i + RUNS_PER_READ);
        const range = IDBKeyRange.bound(page[0], page.at(-1));
        const [keys, values] = [await replays.getAllKeys(range), await replays.getAll(range)];
        for (const row of await rows.getAll(range)) {
          if (!this.isValid(row)) damaged.push(row);
          else runs.push({ ...values[keys.indexOf(row.result.id)], result: row.result });
        }
      }
      return { runs, damaged };
    });
  }

  /** Keeps the furthest copy of each run, and drops results that no longer qualify to be kept. */
  merge(runs: readonly SavedRun[], seeds: Seeds): Promise<Merged> {
    const hasFinishedRun = runs.some(({ result }) => !result.unfinished);
    const durability = hasFinishedRun ? 'strict' : 'relaxed';
    return this.connection.transact('readwrite', durability, async (transaction) => {
      const [rows, replays] = [transaction.objectStore('runs'), transaction.objectStore('replays')];
      const updates = await this.updatesAmong(runs, transaction);
      const tops = await this.rowsIn(transaction, { tiers: ['top'] });
      // A result that leaves the top ten may yet be its day's best.
      const dailySeeds = resultsOf([...tops, ...updates])
        .filter(isDaily)
        .map(({ seed }) => seed);
      const dailies = await this.rowsIn(transaction, { seeds: dailySeeds });
      const all = new Map<string, SavedRun & Partial<Row>>(
        [...tops, ...dailies, ...updates].map((one) => [one.result.id, one]),
      );

      const tiers = assignTiers(resultsOf([...all.values()]), this.games);
      // The writes run in parallel, as awaiting each makes a long import several times slower.
      const writes = [...all].map(async ([id, { result, tier: before, replay, rival }]) => {
        const tier = tiers.get(id) ?? 'ended';
        if (tier !== before) await rows.put({ result, tier });
        if (tier !== 'ended' && replay) await replays.put({ replay, rival }, id);
        else if (!before || (tier === 'ended' && before !== tier)) await replays.delete(id);
      });
      await Promise.all(writes);
      if (hasFinishedRun) await this.trimEnded(transaction);
      const changed = resultsOf(updates).filter(({ id }) => tiers.has(id));
      return { changed, storedResults: await this.listIn(transaction, seeds) };
    });
  }

  /**
   * Removes the oldest replays outside the top tens, until `bytes` are free. Returns whether there
   * were any. It only deletes, as a browser that is out of room refuses every other change.
   */
  dropSpareReplays(bytes: number): Promise<boolean> {
    return this.connection.transact('readwrite', 'strict', async (transaction) => {
      const replays = transaction.objectStore('replays');
      const kept = new Set(await replays.getAllKeys());
      const dailies = resultsOf(await this.rowsIn(transaction, { tiers: ['daily'] }));
      const spare = dailies.filter(({ id }) => kept.has(id)).sort((a, b) => a.date - b.date);
      for (let i = 0, freed = 0; i < spare.length && freed < bytes; i++) {
        freed += (await replays.get(spare[i].id))?.replay?.length ?? 0;
        await replays.delete(spare[i].id);
      }
      return spare.length > 0;
    });
  }

  private read<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    return this.connection.transact('readonly', 'default', work);
  }

  private async listIn(transaction: Transaction, seeds: Seeds): Promise<StoredResult[]> {
    const rows = await this.rowsIn(transaction, { tiers: ['waiting', 'top'], seeds });
    const replays = transaction.objectStore('replays');
    const counts = await Promise.all(rows.map(async ({ result }) => replays.count(result.id)));
    return rows.map((row, i) => ({ ...row, hasReplay: counts[i] > 0 }));
  }

  /** The runs that are new, or that got further than their stored copies. */
  private async updatesAmong(
    runs: readonly SavedRun[],
    transaction: Transaction,
  ): Promise<SavedRun[]> {
    const updateFrom = async (run: SavedRun): Promise<SavedRun[]> => {
      const row = await transaction.objectStore('runs').get(run.result.id);
      if (!row || !this.isValid(row)) return row ? [] : [run];
      const replays = await transaction.objectStore('replays').get(run.result.id);
      const stored = { ...replays, result: row.result };
      const joined = joinCopies(stored, run, this.games);
      return joined === stored ? [] : [joined];
    };
    return (await Promise.all(joinRuns(runs, this.games).map(updateFrom))).flat();
  }

  private async trimEnded(transaction: Transaction<'readwrite'>): Promise<void> {
    const rows = transaction.objectStore('runs');
    if ((await rows.index('tier').count('ended')) < 2 * ENDED_KEPT) return;
    const ended = resultsOf(await this.rowsIn(transaction, { tiers: ['ended'] }));
    for (const { id } of ended.sort((a, b) => b.date - a.date).slice(ENDED_KEPT))
      await rows.delete(id);
  }

  /** The valid rows that are in any of these tiers, or on any of these seeds. */
  private async rowsIn(
    transaction: Transaction,
    { tiers = [], seeds = [] }: { tiers?: Tier[]; seeds?: Seeds },
  ): Promise<Row[]> {
    const runs = transaction.objectStore('runs');
    const lists = await Promise.all([
      ...tiers.map(async (tier) => runs.index('tier').getAll(tier)),
      ...[...new Set(seeds)].map(async (seed) => runs.index('seed').getAll(seed)),
    ]);
    const valid = lists.flat().filter((row) => this.isValid(row));
    return [...new Map(valid.map((row) => [row.result.id, row])).values()];
  }

  private isValid(row: Row): boolean {
    const isValid = v.is(RowSchema, row) && isShowable(row.result, this.games);
    if (!isValid) this.onDamage();
    return isValid;
  }
}
