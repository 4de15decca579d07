import * as v from 'valibot';
import { Count } from '#engine';
import type { LocalStore } from './local-store.ts';

const NAME = 'progress';

export const CountsSchema = v.record(v.string(), Count);

export const ProgressSchema = v.object({
  /** By mission id, the highest count that one run has reached. */
  missions: CountsSchema,
  /** The ids of runs that raised a mission's count, so that no run also counts for the next mission. */
  runs: v.array(v.string()),
  /** The days whose daily Voyage was played, counted from 1970, in rising order. */
  days: v.array(Count),
  /** Days that may be missed without ending a streak. Missing in old data, whose days were in UTC. */
  graceDays: v.optional(v.array(Count)),
});

export type SavedProgress = v.InferOutput<typeof ProgressSchema>;

const EMPTY: SavedProgress = { missions: {}, runs: [], days: [] };

/** Merges progress logs. Their order makes no difference, so every tab gets the same result. */
function merged(...logs: SavedProgress[]): SavedProgress {
  const counts = logs.flatMap(({ missions }) => Object.entries(missions));
  // By id and then by count, so that each mission's highest count comes last and is kept.
  counts.sort(([a, ofA], [b, ofB]) => Number(a > b) - Number(a < b) || ofA - ofB);
  const rising = (lists: number[][]): number[] => [...new Set(lists.flat())].sort((a, b) => a - b);
  const days = rising(logs.map((log) => log.days));
  return {
    missions: Object.fromEntries(counts),
    runs: [...new Set(logs.flatMap(({ runs }) => runs))].sort(),
    days,
    graceDays: days.length > 0 ? rising(logs.map(({ graceDays = [] }) => graceDays)) : undefined,
  };
}

/**
 * Upgrades an old log whose days were in UTC. East of Greenwich, a morning run counted for the day
 * before, so without a grace day the player would seem to have skipped a day.
 */
export function withGraceDay(log: SavedProgress): SavedProgress {
  if (log.graceDays || log.days.length === 0) return log;
  const isEast = new Date().getTimezoneOffset() < 0;
  return { ...log, graceDays: isEast ? [log.days.reduce((a, b) => Math.max(a, b)) + 1] : [] };
}

/** The player's missions and streak. It can only be added to. */
export class ProgressStore {
  /** Change it only through `add`. */
  log = EMPTY;

  constructor(private readonly localStore: LocalStore) {
    this.add();
  }

  /** Merges `added` with the stored progress, which also restores what another tab overwrote. */
  add(added: Partial<SavedProgress> = {}): void {
    const stored = this.localStore.read(NAME, ProgressSchema) ?? EMPTY;
    this.log = merged(withGraceDay(stored), this.log, { ...EMPTY, ...added });
    if (JSON.stringify(this.log) !== JSON.stringify(stored)) {
      this.localStore.write(NAME, this.log, ProgressSchema);
    }
  }
}
