import * as v from 'valibot';
import { Count, resolveRunOptions, unlessThrows, type GameInfo, type Options } from '#engine';
import { isDaily } from './daily.ts';
import { CountsSchema } from './progress-store.ts';

export const TABLE_LENGTH = 10;
/** The latest time that a `Date` can hold. */
const LATEST_DATE_MS = 8.64e15;
const Finite = v.pipe(v.number(), v.finite());

/** The sender of a challenge, and the score to beat. The name is empty if none was given. */
const ChallengerSchema = v.object({
  name: v.string(),
  score: Finite,
  assisted: v.optional(v.literal(true)),
});

export type Challenger = v.InferOutput<typeof ChallengerSchema>;

/** The perks that a player holds, as `id:level` pairs joined by commas, and their evolutions' ids. */
const BuildSchema = v.object({
  build: v.optional(v.string()),
  evolutions: v.optional(v.array(v.string())),
});

export type SavedBuild = v.InferOutput<typeof BuildSchema>;

export const ResultSchema = v.object({
  /** The run's id, which stays the same when the run is continued. */
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  game: v.string(),
  /** Missing in results from the first release, which are of version 1. */
  rulesVersion: v.optional(v.pipe(Count, v.minValue(1))),
  options: v.record(v.string(), v.union([v.string(), Finite])),
  seed: v.pipe(Count, v.maxValue(0xffff_ffff)),
  /** Milliseconds since 1970. */
  date: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_DATE_MS)),
  stats: v.record(v.string(), Finite),
  /** How many ticks this copy of the run lasted. Missing in old results that have no replay. */
  ticks: v.optional(Count),
  /** Set for a daily run, a seed that the player chose, or a race. Restart then keeps the seed. */
  course: v.optional(v.picklist(['daily', 'fixed', 'race'])),
  /** Set for the daily run of an earlier day, which doesn't count for the streak. */
  late: v.optional(v.literal(true)),
  ...BuildSchema.entries,
  /** In a run for two, the second player's build. */
  partner: v.optional(BuildSchema),
  /** Set if any of the run was played at a slower game speed. */
  assisted: v.optional(v.literal(true)),
  /** Set while the run can still be continued. Such a run is on no leaderboard yet. */
  unfinished: v.optional(v.literal(true)),
  /** Only in an unfinished run: the challenge that it answers, and its count for each mission. */
  challenger: v.optional(ChallengerSchema),
  /** The ids of its rivals' runs, in `RivalStore`, after the challenger's. */
  moreRivals: v.optional(v.array(v.string())),
  missions: v.optional(CountsSchema),
});

export type Result = v.InferOutput<typeof ResultSchema>;

type StatValues = Readonly<Record<string, number | boolean>>;

/** One version of a game's rules with one choice of options. Several may share a top ten. */
export interface Leaderboard {
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: Options;
}

/** What saved data needs to know of the games. */
export interface KnownGames {
  readonly versions: readonly GameInfo[];
  find(id: string): Ranking | undefined;
}

/** How a game's results are ranked. */
export interface Ranking {
  /** The stats that rank them. Each later stat breaks ties in the earlier ones. */
  readonly rankBy: readonly string[];
  /** From this rules version on, each version has one top ten for all options but `players`. */
  readonly oneTopTenFrom?: number;
}

/**
 * Why a result is kept: it is unfinished, in a top ten, or a day's best. An `ended` result is on no
 * leaderboard, and is kept only to stop an earlier, unfinished copy from coming back.
 */
export type Tier = 'waiting' | 'top' | 'daily' | 'ended';

export function leaderboardOf({ game, rulesVersion = 1, options }: Result): Leaderboard {
  return { game, rulesVersion, options };
}

/** Text that is the same for equal leaderboards, and for the results on them. */
export function leaderboardKey({ game, rulesVersion = 1, options }: Leaderboard | Result): string {
  const names = Object.keys(options).sort();
  return JSON.stringify([game, rulesVersion, names.map((name) => [name, options[name]])]);
}

export function sharesTopTen(
  { oneTopTenFrom = Infinity }: Partial<Ranking> = {},
  rulesVersion = 1,
): boolean {
  return rulesVersion >= oneTopTenFrom;
}

/** The leaderboard that stands for a top ten. A shared one has no option but `players`. */
export function topTenOf(leaderboard: Leaderboard | Result, ranking?: Ranking): Leaderboard {
  const { game, rulesVersion = 1, options } = leaderboard;
  const seating: Options = options.players ? { players: options.players } : {};
  return { game, rulesVersion, options: sharesTopTen(ranking, rulesVersion) ? seating : options };
}

/** Text that is the same for the leaderboards that share a top ten, and for the results on them. */
export function topTenKey(leaderboard: Leaderboard | Result, games: KnownGames): string {
  return leaderboardKey(topTenOf(leaderboard, games.find(leaderboard.game)));
}

const rankByOf = (game: string, games: KnownGames): readonly string[] =>
  games.find(game)?.rankBy ?? [];

/** A comparator for sorting: negative if `a` is the better result. */
export function compareStats(rankBy: readonly string[], a: StatValues, b: StatValues): number {
  const decider = rankBy.find((stat) => a[stat] !== b[stat]);
  return decider ? Number(b[decider]) - Number(a[decider]) : 0;
}

/** The finished results that compete for a top ten, best first. Of two equal, the earlier leads. */
export function rank(
  results: readonly Result[],
  leaderboard: Leaderboard,
  games: KnownGames,
): Result[] {
  const key = topTenKey(leaderboard, games);
  const rankBy = rankByOf(leaderboard.game, games);
  return results
    .filter((result) => !result.unfinished && topTenKey(result, games) === key)
    .sort((a, b) => compareStats(rankBy, a.stats, b.stats) || a.date - b.date);
}

/**
 * Whether `a` got further than `b`, another copy of the same run. Stats are compared before ticks,
 * so that a copy which only lasted longer can't replace a record.
 */
export function isFurther(a: Result, b: Result, games: KnownGames): boolean {
  const lead =
    -compareStats(rankByOf(a.game, games), a.stats, b.stats) || (a.ticks ?? NaN) - (b.ticks ?? NaN);
  if (lead) return lead > 0;
  return a.unfinished === b.unfinished ? a.date > b.date : !a.unfinished;
}

/** Whether the result has the stats and options that its game needs. An unknown game needs none. */
export function isShowable(result: Result, games: KnownGames): boolean {
  const { game, rulesVersion, options } = leaderboardOf(result);
  const version = games.versions.find(
    (one) => one.id === game && one.rulesVersion === rulesVersion,
  );
  if (!rankByOf(game, games).every((stat) => Object.hasOwn(result.stats, stat))) return false;
  if (!version) return true;
  const resolved = unlessThrows(() => resolveRunOptions(version, options));
  return resolved !== undefined && Object.keys(resolved).every((name) => name in options);
}

export function showableResultSchema(games: KnownGames): v.GenericSchema<unknown, Result> {
  const suitsItsGame = v.check((result: Result) => isShowable(result, games));
  return v.pipe(ResultSchema, suitsItsGame);
}

/**
 * By result id, the tier of each result worth keeping: unfinished runs, each top ten, and each
 * day's best daily run. `results` must include every result that competes for those places.
 */
export function assignTiers(results: readonly Result[], games: KnownGames): Map<string, Tier> {
  const tiers = new Map<string, Tier>();
  const leaderboards = new Map<string, Leaderboard>();
  for (const result of results) {
    if (result.unfinished) tiers.set(result.id, 'waiting');
    else if (!games.find(result.game)) tiers.set(result.id, 'top');
    else leaderboards.set(topTenKey(result, games), leaderboardOf(result));
  }
  for (const leaderboard of leaderboards.values()) {
    const days = new Set<string>();
    const scoring = rank(results, leaderboard, games).filter(({ stats }) => stats.score > 0);
    scoring.forEach((result, place) => {
      // A run on the day's seed with another pilot must not push out the day's own run.
      const day = `${result.seed} ${leaderboardKey(result)}`;
      const isDaysBest = isDaily(result) && !days.has(day);
      if (isDaysBest) days.add(day);
      if (place < TABLE_LENGTH) tiers.set(result.id, 'top');
      else if (isDaysBest) tiers.set(result.id, 'daily');
    });
  }
  return tiers;
}

/** Whether results of this tier are always listed on a screen. */
export const isShown = (tier: string | undefined): boolean => tier === 'top' || tier === 'waiting';
