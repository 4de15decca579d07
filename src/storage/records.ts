import { ArcadeError } from '#engine';
import {
  assignTiers,
  leaderboardKey,
  rank,
  TABLE_LENGTH,
  type Leaderboard,
  type Result,
} from './results.ts';
import { RunStore } from './run-store.ts';
import { joinRuns, type Replays, type SavedRun } from './saved-run.ts';
import { NO_ANSWER } from './warnings.ts';

/** Answers questions about the saved runs. `RunStore` does the saving. */
export class Records extends RunStore {
  /** The unfinished runs, the top tens, and each day's best daily run. */
  current(): Result[] {
    const results = this.results();
    const tiers = assignTiers(results, this.games);
    return results.filter(({ id }) => tiers.has(id));
  }

  /** The current results that are not waiting to be continued, of one game or of all. */
  finished(game?: string): Result[] {
    return this.current().filter((one) => !one.unfinished && (game ?? one.game) === one.game);
  }

  top(leaderboard: Leaderboard): Result[] {
    return rank(this.current(), leaderboard, this.games).slice(0, TABLE_LENGTH);
  }

  /** The best result with this seed and options, if it is in the top ten or is its day's best. */
  bestOnSeed(leaderboard: Leaderboard, seed: number): Result | undefined {
    const key = leaderboardKey(leaderboard);
    return rank(this.current(), leaderboard, this.games).find(
      (result) => result.seed === seed && leaderboardKey(result) === key,
    );
  }

  /** Every scoring result that is known with this seed and options, the highest score first. */
  onSeed(leaderboard: Leaderboard, seed: number): Result[] {
    const key = leaderboardKey(leaderboard);
    return this.results()
      .filter(
        (one) =>
          one.seed === seed &&
          !one.unfinished &&
          one.stats.score > 0 &&
          leaderboardKey(one) === key,
      )
      .sort((a, b) => b.stats.score - a.stats.score);
  }

  hasReplay(result: Result): boolean {
    const storedResult = this.storedResults?.find((one) => one.result.id === result.id);
    const isStored = storedResult?.hasReplay && storedResult.result.ticks === result.ticks;
    return isStored || this.replaysInMemory(result) !== undefined;
  }

  /** A result's replays. Throws an `ArcadeError` if they are in a database that can't be read. */
  async replaysOf(result: Result): Promise<Replays> {
    try {
      return this.replaysInMemory(result) ?? (await this.database.replaysOf(result.id));
    } catch (cause) {
      throw new ArcadeError(NO_ANSWER, { cause });
    }
  }

  /** If the database can't be read, `isComplete` is false and `runs` are those known without it. */
  async everything(): Promise<{ runs: SavedRun[]; damaged: unknown[]; isComplete: boolean }> {
    // The inbox is read first, as a run may move from it to the database at any moment.
    this.readInbox();
    const inboxBefore = this.inbox.runs;
    const stored = await this.database.everything().catch(() => undefined);
    const known = stored?.runs ?? [...(this.storedResults ?? []), ...this.recent.values()];
    const runs = joinRuns([...known, ...inboxBefore, ...this.inbox.runs], this.games);
    return { runs, damaged: stored?.damaged ?? [], isComplete: stored !== undefined };
  }
}
