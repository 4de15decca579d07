import { dailySeed } from './daily.ts';
import { RunDatabase, type Listing } from './database.ts';
import { Inbox } from './inbox.ts';
import { isFurther, rank, sift, topOf, type Board, type Ranking, type Result } from './results.ts';
import type { Replays, SavedRun } from './saved-run.ts';
import type { Shelf } from './shelf.ts';
import { CANT_SAVE, FROM_NEWER, MADE_ROOM, NO_ROOM, SET_ASIDE } from './warnings.ts';

/** Few enough that a long import never holds up a run's own saves for long. */
const RUNS_PER_WRITE = 250;
const LEAST_BYTES_FREED = 64 * 1024;
/** A browser may be slow to give freed room back, and freeing more would only lose replays. */
const TRIES_FOR_ROOM = 2;

const isNamed = (error: unknown, name: string): boolean => (error as Error | null)?.name === name;

/**
 * The saved runs. Screens read what they need from memory, and a change shows there at once while it
 * goes to the database behind. What can't be saved lasts for the visit.
 */
export class Records {
  private readonly database: RunDatabase;
  private readonly inbox: Inbox;
  private rows: readonly Listing[] = [];
  /** Runs that the database doesn't have whole yet, or can't take. */
  private readonly unsaved = new Map<string, SavedRun>();
  /** The replays of this visit's runs, while they are kept, so that a restart waits for nothing. */
  private readonly atHand = new Map<string, SavedRun>();
  private readonly seeds = new Set<number>();
  private queue: Promise<unknown> = Promise.resolve();
  private isBlocked = false;
  /** Since the last write that succeeded. */
  private triesForRoom = 0;

  /** `onWrite` is called when the database has changed. */
  constructor(
    shelf: Shelf,
    readonly ranking: Ranking,
    private readonly warn: (text: string) => void,
    private readonly onWrite: () => void = () => {},
  ) {
    this.database = new RunDatabase(ranking, () => warn(SET_ASIDE));
    this.inbox = new Inbox(shelf, ranking);
  }

  /** Catches up with other tabs and the inbox. From now on, what is kept on `seed` is at hand too. */
  refresh(seed?: number): Promise<void> {
    if (seed !== undefined) this.seeds.add(seed);
    return this.inTurn(async () => {
      await this.read();
      const deliveries = this.inbox.collect(this.rows.map(({ result }) => result));
      for (const { run } of deliveries) this.hold(run);
      if (this.isBlocked || deliveries.length === 0) return;
      await this.write(deliveries.map(({ run }) => run));
      for (const { run, clear } of deliveries) if (!this.unsaved.has(run.result.id)) clear();
    });
  }

  /** The waiting runs, the top tens, and the bests on the seeds in use. */
  current(): Result[] {
    const byId = new Map(this.rows.map(({ result }) => [result.id, result]));
    for (const { result } of this.unsaved.values()) {
      const stored = byId.get(result.id);
      if (!stored || !isFurther(stored, result)) byId.set(result.id, result);
    }
    const tiers = sift([...byId.values()], this.ranking);
    return [...byId.values()].filter(({ id }) => tiers.has(id));
  }

  top(board: Board): Result[] {
    return topOf(this.current(), board, this.ranking);
  }

  bestOnSeed(board: Board, seed: number): Result | undefined {
    return rank(this.current(), board, this.ranking).find((result) => result.seed === seed);
  }

  hasReplay(result: Result): boolean {
    const isStored = this.rows.some((row) => row.result.id === result.id && row.hasReplay);
    return isStored || this.replaysAtHand(result)?.replay !== undefined;
  }

  replaysAtHand({ id, ticks }: Result): Replays | undefined {
    const run = this.unsaved.get(id) ?? this.atHand.get(id);
    return run?.replay && run.result.ticks === ticks ? run : undefined;
  }

  async replaysOf(result: Result): Promise<Replays> {
    return this.replaysAtHand(result) ?? this.database.replaysOf(result.id).catch(() => ({}));
  }

  /** Resolves once it is saved, or is known not to be. */
  async keep(run: SavedRun): Promise<void> {
    this.hold(run);
    this.atHand.set(run.result.id, run);
    await this.inTurn(() => this.write([run]));
  }

  /** For many runs at once. Returns those that were news. */
  async merge(runs: readonly SavedRun[]): Promise<Result[]> {
    // The oldest first, so that theirs are the replays to go if room runs out.
    const sorted = runs.toSorted((a, b) => a.result.date - b.result.date);
    const news: Result[] = [];
    for (let i = 0; i < sorted.length; i += RUNS_PER_WRITE) {
      const batch = sorted.slice(i, i + RUNS_PER_WRITE);
      news.push(...(await this.inTurn(() => this.write(batch))));
    }
    return news;
  }

  /** Forgets a waiting run. */
  discard(id: string): Promise<void> {
    if (this.unsaved.get(id)?.result.unfinished) this.unsaved.delete(id);
    this.rows = this.rows.filter(({ result }) => result.id !== id || !result.unfinished);
    return this.inTurn(async () => {
      await this.database.discard(id).then(this.onWrite, () => {});
      await this.read();
    });
  }

  everything(): Promise<{ runs: SavedRun[]; damaged: unknown[] }> {
    return this.inTurn(async () => {
      const { runs, damaged } = await this.database.everything().catch((error: unknown) => {
        // An export that silently lacked what is stored would pass for a backup.
        if (!this.isBlocked) throw error;
        return { runs: [], damaged: [] };
      });
      const byId = new Map<string, SavedRun>(runs.map((run) => [run.result.id, run]));
      for (const run of this.unsaved.values()) {
        const stored = byId.get(run.result.id);
        if (!stored || !isFurther(stored.result, run.result)) byId.set(run.result.id, run);
      }
      return { runs: [...byId.values()], damaged };
    });
  }

  /** Whether a reload might lose something. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Leaves what is unsaved in the inbox, as when the page goes with no time left for the database. */
  stash(): void {
    if (this.isBlocked) return;
    // The inbox is small, so it takes only the replays that would be missed most, and those first.
    const tiers = sift(this.current(), this.ranking);
    const isDear = ({ result }: SavedRun): boolean => (tiers.get(result.id) ?? 'daily') !== 'daily';
    const runs = [...this.unsaved.values()];
    for (const run of runs) if (isDear(run)) this.inbox.leave(run);
    for (const run of runs) if (!isDear(run)) this.inbox.leaveScore(run.result);
  }

  private hold(run: SavedRun): boolean {
    const held = this.unsaved.get(run.result.id);
    if (!held || !isFurther(held.result, run.result)) this.unsaved.set(run.result.id, run);
    return !held || isFurther(run.result, held.result);
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const outcome = this.queue.then(task);
    this.queue = outcome.catch(() => {});
    return outcome;
  }

  private async read(): Promise<void> {
    try {
      this.rows = await this.database.current([dailySeed(Date.now()), ...this.seeds]);
      this.isBlocked = false;
    } catch (error) {
      this.isBlocked = true;
      if (isNamed(error, 'VersionError')) this.warn(FROM_NEWER);
    }
    const kept = new Set(this.current().map(({ id }) => id));
    for (const id of this.atHand.keys()) if (!kept.has(id)) this.atHand.delete(id);
  }

  private async write(runs: readonly SavedRun[]): Promise<Result[]> {
    let news: Result[];
    try {
      news = await this.mergeMakingRoom(runs);
    } catch (error) {
      news = runs.filter((run) => this.hold(run)).map(({ result }) => result);
      const isFull = isNamed(error, 'QuotaExceededError');
      this.warn(isFull ? NO_ROOM : CANT_SAVE);
      if (isFull) this.stash();
      return news;
    }
    this.onWrite();
    await this.read();
    for (const { result } of runs) {
      const held = this.unsaved.get(result.id);
      if (held && !isFurther(held.result, result)) this.unsaved.delete(result.id);
    }
    return news;
  }

  private async mergeMakingRoom(runs: readonly SavedRun[]): Promise<Result[]> {
    const needed = runs.reduce((sum, { replay }) => sum + (replay?.length ?? 0), 0);
    for (;;) {
      try {
        const news = await this.database.merge(runs);
        this.triesForRoom = 0;
        return news;
      } catch (error) {
        const mayTry = isNamed(error, 'QuotaExceededError') && this.triesForRoom++ < TRIES_FOR_ROOM;
        const bytes = Math.max(needed, LEAST_BYTES_FREED) * this.triesForRoom;
        if (!mayTry || !(await this.database.dropSpareReplays(bytes))) throw error;
        this.warn(MADE_ROOM);
      }
    }
  }
}
