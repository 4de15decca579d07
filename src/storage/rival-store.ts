import * as v from 'valibot';
import { Hasher } from '#engine';
import { MAX_LINK_LENGTH } from '#links/fragment';
import { tidyName } from '#links/names';
import { SPARE_PREFIX, type LocalStore } from './local-store.ts';
import { leaderboardKey, ResultSchema, type Leaderboard } from './results.ts';

/** Past this many runs, the courses that have been quiet for longest are dropped. */
export const MOST_RUNS = 1000;
/** Only the latest runs keep their links, which they are watched and raced from. */
export const MOST_LINKS = 100;

const NAME = 'rivals';
const LINK_PREFIX = `${SPARE_PREFIX}link/`;

/** Whether a `storage` event's key is that of the rivals' runs. */
export const isRivalsKey = (key: string | null): boolean => key?.endsWith(`/${NAME}`) === true;

const Name = v.pipe(v.string(), v.transform(tidyName));
const Link = v.pipe(v.string(), v.maxLength(MAX_LINK_LENGTH));

const CourseRunSchema = v.object({
  ...v.pick(ResultSchema, ['id', 'game', 'options', 'seed', 'date', 'assisted']).entries,
  rulesVersion: ResultSchema.entries.rulesVersion.wrapped,
  score: v.pipe(v.number(), v.finite()),
  /** Missing in the player's own run, and empty if the sender gave none. */
  name: v.optional(Name),
});

/** A run in a course's table: a rival's, or the player's own. */
export type CourseRun = v.InferOutput<typeof CourseRunSchema>;

/** Pairs of a name as it is sent, and as the player has renamed it. */
const Renames = v.array(v.tuple([Name, Name]));
const StoredSchema = v.object({ runs: v.array(CourseRunSchema), renames: Renames });
type Stored = v.InferOutput<typeof StoredSchema>;

export const ExportedRivalsSchema = v.object({
  runs: v.array(v.object({ ...CourseRunSchema.entries, link: v.optional(Link) })),
  renames: Renames,
});
type ExportedRivals = v.InferOutput<typeof ExportedRivalsSchema>;

/** A leaderboard and a seed: what two runs must share to be compared. */
export interface Course extends Leaderboard {
  readonly seed: number;
}

export const courseKey = (course: Course): string => `${course.seed} ${leaderboardKey(course)}`;

/** The same run from the same sender always has the same id, so that it counts once. */
export function idOfRun(run: Course & { score: number; ticks?: number; name?: string }): string {
  return new Hasher()
    .text(JSON.stringify([courseKey(run), run.ticks, run.score, run.name]))
    .digest();
}

/** The runs that friends have sent, and the player's own on those courses. */
export class RivalStore {
  private cache: { text: string | null; stored: Stored } | undefined;
  /** The links of this visit, which work even if they could not be stored. */
  private readonly links = new Map<string, string>();

  constructor(private readonly localStore: LocalStore) {}

  /** The latest first. It is the same array until something changes. */
  get runs(): readonly CourseRun[] {
    return this.read().runs;
  }

  /** The name that the player knows a sender by. */
  nameFor(sent: string): string {
    return new Map(this.read().renames).get(sent) ?? sent;
  }

  linkOf(id: string): string | undefined {
    return this.links.get(id) ?? this.localStore.read(LINK_PREFIX + id, Link);
  }

  /** Lets a run that is in no table be watched and raced until the page is left. */
  keepForVisit(id: string, link: string): void {
    this.links.set(id, link);
  }

  /** Adds the runs and renames that are new. */
  add({ runs, renames = [] }: Pick<ExportedRivals, 'runs'> & Partial<ExportedRivals>): void {
    const stored = this.read();
    const all = new Map(stored.runs.map((run) => [run.id, run]));
    for (const { link, ...run } of runs) {
      const name = run.name && this.nameFor(run.name);
      if (!all.has(run.id)) all.set(run.id, { ...run, name });
      if (link) this.links.set(run.id, link);
    }
    const merged = new Map([...renames, ...stored.renames]);
    this.write({ runs: withinLimit([...all.values()]), renames: [...merged] });
  }

  /** Later links from `from` get the new name too, unless they are unnamed, and so may be anyone's. */
  rename(from: string, to: string): void {
    const { runs, renames } = this.read();
    const followed = renames.map(([sent, shown]): [string, string] => [
      sent,
      shown === from ? to : shown,
    ]);
    this.write({
      runs: runs.map((run) => (run.name === from ? { ...run, name: to } : run)),
      renames: [...new Map(from ? [[from, to], ...followed] : followed)],
    });
  }

  forget(name: string): void {
    const { runs, renames } = this.read();
    this.write({
      runs: runs.filter((run) => run.name !== name),
      renames: renames.filter(([, shown]) => shown !== name),
    });
  }

  export(): ExportedRivals | undefined {
    const { runs, renames } = this.read();
    if (runs.length === 0) return undefined;
    return { runs: runs.map((run) => ({ ...run, link: this.linkOf(run.id) })), renames };
  }

  /** The text is read every time, as another tab may have changed it. */
  private read(): Stored {
    const text = this.localStore.rawText(NAME);
    if (text !== this.cache?.text) {
      const stored = this.localStore.read(NAME, StoredSchema) ?? { runs: [], renames: [] };
      this.cache = { text, stored };
    }
    return this.cache.stored;
  }

  private write(stored: Stored): void {
    const { localStore } = this;
    localStore.write(NAME, stored, StoredSchema);
    const kept = new Set(stored.runs.slice(0, MOST_LINKS).map(({ id }) => LINK_PREFIX + id));
    const present = localStore.names(LINK_PREFIX);
    for (const name of present) if (!kept.has(name)) localStore.remove(name);
    for (const [id, link] of this.links) {
      const name = LINK_PREFIX + id;
      if (kept.has(name) && !present.includes(name)) localStore.tryToWrite(name, link);
    }
  }
}

/** The runs of each course, in the order in which the courses first appear. */
export function byCourse(runs: readonly CourseRun[]): CourseRun[][] {
  const courses = new Map<string, CourseRun[]>();
  for (const run of runs) {
    const key = courseKey(run);
    if (!courses.get(key)?.push(run)) courses.set(key, [run]);
  }
  return [...courses.values()];
}

function withinLimit(runs: readonly CourseRun[]): CourseRun[] {
  const latestFirst = runs.toSorted((a, b) => b.date - a.date);
  const kept = new Set(byCourse(latestFirst).flat().slice(0, MOST_RUNS));
  return latestFirst.filter((run) => kept.has(run));
}
