import { dailySeed } from './daily.ts';
import { RunDatabase, type Listing } from './database.ts';
import { Inbox } from './inbox.ts';
import {
  furthest,
  isFurther,
  rank,
  sift,
  topOf,
  type Board,
  type Ranking,
  type Result,
} from './results.ts';
import type { Replays, SavedRun } from './saved-run.ts';
import type { Shelf } from './shelf.ts';
import { CANT_SAVE, FROM_NEWER, MADE_ROOM, NO_ROOM, SET_ASIDE } from './warnings.ts';

/** Few enough that a long import never holds up a run's own saves for long. */
const RUNS_PER_WRITE = 250;
const LEAST_BYTES_FREED = 64 * 1024;
/**
 * Each frees more than the last, as Chromium gives little room back for a few small replays.
 * A browser that gives none back must not cost them all.
 */
const TRIES_FOR_ROOM = 5;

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
  /** Until it has, the database counts as blocked, and the inbox is left alone. */
  private hasOpened = false;
  private hasRefused = false;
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
    return this.inTurn(() => this.read().then(() => this.collect()));
  }

  /** The waiting runs, the top tens, and the bests on the seeds in use. */
  current(): Result[] {
    const copies = furthest([...this.rows, ...this.unsaved.values()], this.ranking);
    const results = [...copies.values()].map(({ result }) => result);
    const tiers = sift(results, this.ranking);
    return results.filter(({ id }) => tiers.has(id));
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
    await this.inTurn(async () => {
      // The database works, so what it refused before gets another try.
      if ((await this.write([run])).isSaved && this.hasRefused) await this.collect();
    });
  }

  /**
   * For many runs at once. Returns those that were news. It takes longer than a notice shows, so its
   * warnings are handed back, to be said at the end.
   */
  async merge(runs: readonly SavedRun[]): Promise<{ news: Result[]; warnings: string[] }> {
    // The oldest first, so that theirs are the replays to go if room runs out.
    const sorted = runs.toSorted((a, b) => a.result.date - b.result.date);
    const news: Result[] = [];
    const warnings = new Set<string>();
    for (let i = 0; i < sorted.length; i += RUNS_PER_WRITE) {
      const batch = sorted.slice(i, i + RUNS_PER_WRITE);
      news.push(...(await this.inTurn(() => this.write(batch, (text) => warnings.add(text)))).news);
    }
    return { news, warnings: [...warnings] };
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
        if (this.hasOpened) throw error;
        return { runs: [], damaged: [] };
      });
      return {
        runs: [...furthest([...runs, ...this.unsaved.values()], this.ranking).values()],
        damaged,
      };
    });
  }

  /** Whether a reload might lose something. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** Leaves what is unsaved in the inbox, as when the page goes with no time left for the database. */
  stash(): void {
    if (!this.hasOpened) return;
    // The inbox is small, so it takes only the replays that would be missed most, and those first.
    const tiers = sift(this.current(), this.ranking);
    const isDear = ({ result }: SavedRun): boolean => (tiers.get(result.id) ?? 'daily') !== 'daily';
    const runs = [...this.unsaved.values()];
    for (const run of runs) if (isDear(run)) this.inbox.leave(run);
    for (const run of runs) if (!isDear(run)) this.inbox.leaveScore(run.result);
  }

  /** Returns whether it is news. */
  private hold(run: SavedRun): boolean {
    const held = this.unsaved.get(run.result.id);
    if (!held || !isFurther(held.result, run.result, this.ranking))
      this.unsaved.set(run.result.id, run);
    return !held || isFurther(run.result, held.result, this.ranking);
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const outcome = this.queue.then(task);
    this.queue = outcome.catch(() => {});
    return outcome;
  }

  private async read(): Promise<void> {
    try {
      this.rows = await this.database.current([dailySeed(Date.now()), ...this.seeds]);
      this.hasOpened = true;
    } catch (error) {
      if (isNamed(error, 'VersionError')) this.warn(FROM_NEWER);
    }
    const kept = new Set(this.current().map(({ id }) => id));
    for (const id of this.atHand.keys()) if (!kept.has(id)) this.atHand.delete(id);
  }

  /** Saves what is in the inbox or still unsaved, until the database refuses. */
  private async collect(): Promise<void> {
    const deliveries = this.inbox.collect(this.rows.map(({ result }) => result));
    for (const { run } of deliveries) this.hold(run);
    if (!this.hasOpened) return;
    this.hasRefused = false;
    const backlog = [...this.unsaved.values()];
    for (let i = 0; i < backlog.length && !this.hasRefused; i += RUNS_PER_WRITE) {
      await this.write(backlog.slice(i, i + RUNS_PER_WRITE));
    }
    for (const { run, clear } of deliveries) if (!this.unsaved.has(run.result.id)) clear();
  }

  private async write(
    runs: readonly SavedRun[],
    warn = this.warn,
  ): Promise<{ news: Result[]; isSaved: boolean }> {
    let news: Result[];
    try {
      news = await this.mergeMakingRoom(runs, warn);
    } catch (error) {
      news = runs.filter((run) => this.hold(run)).map(({ result }) => result);
      warn(isNamed(error, 'QuotaExceededError') ? NO_ROOM : CANT_SAVE);
      this.hasRefused = true;
      this.stash();
      return { news, isSaved: false };
    }
    this.onWrite();
    await this.read();
    for (const { result } of runs) {
      const held = this.unsaved.get(result.id);
      if (held && !isFurther(held.result, result, this.ranking)) this.unsaved.delete(result.id);
    }
    return { news, isSaved: true };
  }

  private async mergeMakingRoom(
    runs: readonly SavedRun[],
    warn: (text: string) => void,
  ): Promise<Result[]> {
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
        warn(MADE_ROOM);
      }
    }
  }
}
