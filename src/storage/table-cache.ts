import * as v from 'valibot';
import { dailySeed } from './daily.ts';
import type { StoredResult } from './database.ts';
import { isShown, showableResultSchema, type KnownGames } from './results.ts';
import type { LocalStore } from './local-store.ts';

const NAME = 'tables';

/**
 * The results that screens show, as the database last gave them. With these in `localStorage`, Continue
 * and the top tens are right before the database answers, and when it never does.
 */
export class TableCache {
  private readonly schema: v.GenericSchema<unknown, StoredResult[] | null>;

  constructor(
    private readonly localStore: LocalStore,
    games: KnownGames,
  ) {
    const result = showableResultSchema(games);
    const storedResult = v.object({ result, tier: v.string(), hasReplay: v.boolean() });
    this.schema = v.nullable(v.array(storedResult));
  }

  /** Whether the database has ever held a run. */
  get exists(): boolean {
    return this.localStore.rawText(NAME) !== null;
  }

  read(): StoredResult[] | undefined {
    return this.localStore.read(NAME, this.schema) ?? undefined;
  }

  write(storedResults: readonly StoredResult[]): void {
    // Every tab must write the same value, or tabs would keep rewriting each other's changes.
    const today = dailySeed();
    const shown = storedResults.filter(
      ({ result, tier }) => isShown(tier) || (tier === 'daily' && result.seed === today),
    );
    // If the results don't fit, the key is still written, to show that a database existed.
    if (!this.localStore.tryToWrite(NAME, shown)) this.localStore.write(NAME, null, this.schema);
  }
}
