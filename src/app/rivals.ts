import { checkCourse, unlessThrows, type Replay } from '#engine';
import { readLink, requireReplay, writeLink, type Challenge } from '#links/challenge';
import { leaderboardOf, type Result } from '#storage/results';
import {
  byCourse,
  courseKey,
  idOfRun,
  type Course,
  type CourseRun,
  type RivalStore,
} from '#storage/rival-store';
import type { Scores } from './scores.ts';

/** How the player has done against one name, course by course. */
export interface Tally {
  readonly name: string;
  wins: number;
  losses: number;
  draws: number;
}

export const isOwn = ({ name }: CourseRun): boolean => name === undefined;

function ownRunOf(result: Result): CourseRun {
  const { seed, date, ticks, assisted, stats } = result;
  const run = { ...leaderboardOf(result), seed, score: stats.score };
  return { ...run, id: idOfRun({ ...run, ticks }), date, assisted };
}

/** The player's best, each name's best, and every unnamed run, as those may be anyone's. Best first. */
function tableFrom(runs: readonly CourseRun[]): CourseRun[] {
  const ranked = runs.toSorted((a, b) => b.score - a.score || a.date - b.date);
  return ranked.filter(
    ({ name }, i) => name === '' || ranked.findIndex((one) => one.name === name) === i,
  );
}

/** Compares the player with the friends who sent links. It only ever reads the player's own results. */
export class Rivals {
  constructor(
    private readonly store: RivalStore,
    private readonly scores: Scores,
  ) {}

  get hasAny(): boolean {
    return !this.store.runs.every(isOwn);
  }

  tableOf(course: Course): CourseRun[] {
    const own = this.scores.records.onSeed(course, course.seed).map(ownRunOf);
    return tableFrom([...this.storedOn(course), ...own]);
  }

  /** The table of each course that has a rival and can be played here, the latest first. */
  tables(): CourseRun[][] {
    const { versions } = this.scores.records.games;
    return byCourse(this.store.runs)
      .filter((runs) => !runs.every(isOwn) && unlessThrows(() => checkCourse(runs[0], versions)))
      .map(tableFrom);
  }

  tallies(): Tally[] {
    const tallies = new Map<string, Tally>();
    for (const table of this.tables()) {
      const own = table.find(isOwn);
      for (const { name, score } of table) {
        if (name === undefined) continue;
        const tally = tallies.get(name) ?? { name, wins: 0, losses: 0, draws: 0 };
        tallies.set(name, tally);
        if (own) tally[own.score > score ? 'wins' : own.score < score ? 'losses' : 'draws']++;
      }
    }
    return [...tallies.values()];
  }

  /** Whether a link is one that the player made. `ownName` is the name that they sign with. */
  isOwnLink(challenge: Challenge, ownName: string): boolean {
    const id = idOfRun({ ...challenge, name: undefined });
    const results = this.scores.records.onSeed(challenge, challenge.seed).map(ownRunOf);
    const isSigned = challenge.name === '' || challenge.name === ownName;
    return isSigned && [...this.storedOn(challenge), ...results].some((run) => run.id === id);
  }

  /** A challenge as a row of its course's table, under the name that the player knows its sender by. */
  runOf(challenge: Challenge): CourseRun & { readonly name: string } {
    const { game, rulesVersion, seed, options, score, assisted } = challenge;
    const id = idOfRun(challenge);
    const name =
      this.store.runs.find((run) => run.id === id)?.name ?? this.store.nameFor(challenge.name);
    return { id, game, rulesVersion, seed, options, score, assisted, name, date: Date.now() };
  }

  /** Keeps a checked link, with the player's own best on its course, which their records may not keep. */
  async remember(challenge: Challenge, link: string, ownName: string): Promise<void> {
    const run = this.runOf(challenge);
    // The player's own link makes no rival, but can be raced while it is open.
    if (this.isOwnLink(challenge, ownName)) return this.store.keepForVisit(run.id, link);
    this.store.add({ runs: [{ ...run, link }] });
    const best = this.scores.records.onSeed(challenge, challenge.seed).at(0);
    if (best) await this.keepOwn(best);
  }

  /** Keeps a run that the player has finished, if a friend may answer it or already has. */
  async noteFinished(result: Result): Promise<void> {
    const run = ownRunOf(result);
    if (run.score > 0 && this.storedOn(run).length > 0) await this.keepOwn(result);
  }

  /** Keeps a run that the player has made a link of. Their records may not keep it until a reply. */
  keepShared(result: Result, { link, holdsRun }: ReturnType<typeof writeLink>): void {
    const fragment = holdsRun ? new URL(link).hash : undefined;
    this.store.add({ runs: [{ ...ownRunOf(result), link: fragment }] });
  }

  /** The function that fetches a row's replay, or undefined if it is no longer stored. */
  sourceOf(run: CourseRun): (() => Promise<Replay>) | undefined {
    const { records } = this.scores;
    const link = this.store.linkOf(run.id);
    if (link) return async () => requireReplay(readLink(link, records.games.versions));
    const result = records.onSeed(run, run.seed).find((one) => ownRunOf(one).id === run.id);
    return result && records.hasReplay(result) ? () => this.scores.replayOf(result) : undefined;
  }

  /** Keeps one of the player's runs for its course's table, unless a better one is there. */
  private async keepOwn(result: Result): Promise<void> {
    const run = ownRunOf(result);
    if (this.storedOn(run).some((one) => isOwn(one) && one.score > run.score)) return;
    // The score is in the table at once, and the replay follows when the database has given it.
    this.store.add({ runs: [run] });
    const replay = await this.scores.replayOf(result).catch(() => undefined);
    if (replay) this.keepShared(result, writeLink(replay, 'about:blank'));
  }

  private storedOn(course: Course): CourseRun[] {
    const key = courseKey(course);
    return this.store.runs.filter((run) => run.seed === course.seed && courseKey(run) === key);
  }
}
