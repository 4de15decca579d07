import * as v from 'valibot';
import type { Options } from '../engine/world.ts';
import type { Shelf } from './shelf.ts';

const KEPT = 10;
const Finite = v.pipe(v.number(), v.finite());

const ResultSchema = v.object({
  id: v.string(),
  game: v.string(),
  options: v.record(v.string(), v.union([v.string(), Finite])),
  seed: Finite,
  /** Milliseconds since 1970. */
  date: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  stats: v.record(v.string(), Finite),
});

export type Result = v.InferOutput<typeof ResultSchema>;

/** One table of results: a game with one choice of options. */
export interface Board {
  readonly game: string;
  readonly options: Options;
  readonly rankBy: readonly string[];
}

/** Each result is stored by itself, so no tab ever writes over another's. */
export class Records {
  constructor(private readonly shelf: Shelf) {}

  /** Best first. Of two equal results, the earlier stays ahead. */
  top(board: Board): Result[] {
    return this.ranked(board).slice(0, KEPT);
  }

  /** Returns the result's place, from 1, or undefined if it missed the table. */
  add(board: Board, result: Result): number | undefined {
    this.shelf.write(`result/${result.id}`, result);
    const ranked = this.ranked(board);
    for (const beaten of ranked.slice(KEPT)) this.shelf.remove(`result/${beaten.id}`);
    const index = ranked.findIndex(({ id }) => id === result.id);
    return index < KEPT ? index + 1 : undefined;
  }

  private ranked({ game, options, rankBy }: Board): Result[] {
    return this.shelf
      .names('result/')
      .flatMap((name) => this.shelf.read(name, ResultSchema) ?? [])
      .filter((result) => result.game === game && rankBy.every((stat) => stat in result.stats))
      .filter((result) => Object.keys(options).every((key) => result.options[key] === options[key]))
      .sort((a, b) => {
        const decider = rankBy.find((stat) => a.stats[stat] !== b.stats[stat]);
        return decider ? b.stats[decider] - a.stats[decider] : a.date - b.date;
      });
  }
}
