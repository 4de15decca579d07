import * as v from 'valibot';
import { Count, unlessThrows } from '#engine';
import { pack, type Packed } from './packing.ts';
import { isFurther, type KnownGames, type Result } from './results.ts';

const Ticks = v.object({ ticks: Count });

export interface Replays {
  readonly replay?: Packed;
  /** The replay of the ghost that an unfinished run is racing. */
  readonly rival?: Packed;
}

/** One copy of a run, with all that is kept of it. */
export interface SavedRun extends Replays {
  readonly result: Result;
}

export const resultsOf = (runs: readonly SavedRun[]): Result[] => runs.map(({ result }) => result);

/** Merges two copies of one run. Returns `a` itself if `b` adds nothing. */
export function joinCopies(a: SavedRun, b: SavedRun, games: KnownGames): SavedRun {
  const [further, other] = isFurther(b.result, a.result, games) ? [b, a] : [a, b];
  const { result } = further;
  if (further.replay || !other.replay) return further;
  if (!isFurther(result, other.result, games)) return other;
  if (result.ticks === other.result.ticks) {
    return { result, replay: other.replay, rival: result.unfinished && other.rival };
  }
  // An unfinished run can't be continued without a replay, so the shorter copy that has one wins.
  return result.unfinished ? other : further;
}

/** Merges the copies, leaving one for each run. */
export function joinRuns(copies: readonly SavedRun[], games: KnownGames): SavedRun[] {
  const byId = new Map<string, SavedRun>();
  for (const copy of copies) {
    const other = byId.get(copy.result.id);
    byId.set(copy.result.id, other ? joinCopies(other, copy, games) : copy);
  }
  return [...byId.values()];
}

/** Compresses a run's replays. An old result has no `ticks`, which are then read from its replay. */
export function packRun(result: Result, replay?: string, rival?: string): SavedRun {
  const ticks = result.ticks ?? ticksOf(replay);
  return {
    result: ticks === undefined ? result : { ...result, ticks },
    replay: replay === undefined ? undefined : pack(replay),
    rival: rival === undefined ? undefined : pack(rival),
  };
}

export function ticksOf(replay: string | undefined): number | undefined {
  return replay ? unlessThrows(() => v.parse(Ticks, JSON.parse(replay)).ticks) : undefined;
}
