import * as v from 'valibot';
import type { Options } from '../engine/options.ts';
import { isDaily } from './daily.ts';
import { EXPENDABLE, type Shelf } from './shelf.ts';

const KEPT = 10;
const Finite = v.pipe(v.number(), v.finite());

export const ResultSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  game: v.string(),
  /** Results from before there were versions to tell apart have none, and are of version 1. */
  rulesVersion: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
  options: v.record(v.string(), v.union([v.string(), Finite])),
  seed: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff_ffff)),
  /** Milliseconds since 1970. */
  date: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  stats: v.record(v.string(), Finite),
  /** Set if any of it was played at a slower game speed. */
  assisted: v.optional(v.literal(true)),
  /** Set while the run can still be continued. Until then it is in no table. */
  unfinished: v.optional(v.literal(true)),
});

export type Result = v.InferOutput<typeof ResultSchema>;

/** One table of results: one version of a game's rules with one choice of options. */
export interface Board {
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: Options;
  readonly rankBy: readonly string[];
}

/** Negative if `a` is the better. */
export function compareStats(
  rankBy: readonly string[],
  a: Readonly<Record<string, number | boolean>>,
  b: Readonly<Record<string, number | boolean>>,
): number {
  const decider = rankBy.find((stat) => a[stat] !== b[stat]);
  return decider ? Number(b[decider]) - Number(a[decider]) : 0;
}

/** Each result and each replay is stored by itself, so no tab ever writes over another's. */
export class Records {
  constructor(private readonly shelf: Shelf) {}

  all(): Result[] {
    return this.shelf.names('result/').flatMap((name) => this.shelf.read(name, ResultSchema) ?? []);
  }

  /** Best first. Of two equal results, the earlier stays ahead. */
  ranked({ game, rulesVersion, options, rankBy }: Board): Result[] {
    return this.all()
      .filter((result) => result.game === game && !result.unfinished)
      .filter((result) => (result.rulesVersion ?? 1) === rulesVersion)
      .filter(({ stats }) => rankBy.every((stat) => stat in stats))
      .filter((result) => Object.keys(options).every((key) => result.options[key] === options[key]))
      .sort((a, b) => compareStats(rankBy, a.stats, b.stats) || a.date - b.date);
  }

  top(board: Board): Result[] {
    return this.ranked(board).slice(0, KEPT);
  }

  /** Returns the result's place, from 1, or undefined if it missed the table. */
  add(board: Board, result: Result, replay?: string): number | undefined {
    this.keep(result, replay);
    this.prune(board);
    return this.top(board).findIndex(({ id }) => id === result.id) + 1 || undefined;
  }

  /** The score goes first: it matters more than the replay. */
  keep(result: Result, replay?: string): void {
    this.shelf.write(`result/${result.id}`, result, ResultSchema);
    if (replay !== undefined) this.shelf.write(EXPENDABLE + result.id, replay, v.string());
  }

  replayOf({ id }: Result): string | undefined {
    return this.shelf.read(EXPENDABLE + id, v.string());
  }

  forget(id: string): void {
    this.shelf.remove(`result/${id}`);
    this.shelf.remove(EXPENDABLE + id);
  }

  /** Keeps the top ten, and the best of each day's daily runs. */
  prune(board: Board): void {
    const daysSeen = new Set<number>();
    this.ranked(board).forEach((result, index) => {
      const isDaysBest = isDaily(result) && !daysSeen.has(result.seed);
      if (isDaysBest) daysSeen.add(result.seed);
      else if (index >= KEPT) this.forget(result.id);
    });
  }
}
