import * as v from 'valibot';
import { showableResultSchema, type KnownGames, type Result } from './results.ts';
import { packRun, ticksOf, type SavedRun } from './saved-run.ts';
import type { LocalStore } from './local-store.ts';

const PARTS = ['result', 'replay', 'rival'] as const;

export interface OldRun {
  readonly run: SavedRun;
  /** Removes the run's keys, unless one of them has been written again since it was read. */
  readonly remove: () => void;
}

/**
 * The runs that earlier releases left in `localStorage`, with a key for each part. An old release
 * may still be open in another tab, and write a replay for a result that is already in `moved`.
 */
export function readOldKeys(
  localStore: LocalStore,
  games: KnownGames,
  moved: readonly Result[],
): OldRun[] {
  const ids = PARTS.flatMap((part) =>
    localStore.names(`${part}/`).map((name) => name.slice(part.length + 1)),
  );
  return [...new Set(ids)].flatMap((id) => {
    const names = PARTS.map((part) => `${part}/${id}`);
    const texts = names.map((name) => localStore.rawText(name));
    const [replay, rival] = names.slice(1).map((name) => localStore.read(name, v.string()));
    const movedResult = moved.find((result) => result.id === id);
    const withLateReplay = movedResult && replay && { ...movedResult, ticks: ticksOf(replay) };
    const result = localStore.read(names[0], showableResultSchema(games)) ?? withLateReplay;
    if (!result) return [];
    const remove = (): void => {
      if (names.some((name, i) => ![texts[i], null].includes(localStore.rawText(name)))) return;
      // The result is removed last, so that a replay is never left without its result.
      for (const name of names.toReversed()) localStore.remove(name);
    };
    return { run: packRun(result, replay, rival), remove };
  });
}
