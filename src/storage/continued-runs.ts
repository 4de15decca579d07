import { InputTape, unlessThrows, type Replay } from '#engine';
import { unpack, type Packed } from './packing.ts';
import { leaderboardKey, type Result } from './results.ts';
import type { SavedRun } from './saved-run.ts';

/** The first release named no rules version, and gave a run a new id each time it was continued. */
export function mayHaveChangedId({ rulesVersion }: Result): boolean {
  return rulesVersion === undefined;
}

/** Gives all copies of a first-release run one id: that of the stored copy, if there is one. */
export function matchIds(incoming: readonly SavedRun[], stored: readonly SavedRun[]): SavedRun[] {
  const courseOf = ({ result }: SavedRun): string => `${leaderboardKey(result)} ${result.seed}`;
  const storedIds = new Set(stored.map(({ result }) => result.id));
  const byCourse = new Map<string, SavedRun[]>();
  const add = (run: SavedRun): SavedRun => {
    byCourse.set(courseOf(run), [...(byCourse.get(courseOf(run)) ?? []), run]);
    return run;
  };
  stored.forEach(add);
  return incoming.map((run) => {
    if (storedIds.has(run.result.id)) return run;
    const match = byCourse.get(courseOf(run))?.find((other) => isSameRun(run, other));
    return add(match ? { ...run, result: { ...run.result, id: match.result.id } } : run);
  });
}

function isSameRun(a: SavedRun, b: SavedRun): boolean {
  const [early, late] = a.result.date <= b.result.date ? [a, b] : [b, a];
  if (!mayHaveChangedId(early.result) || !early.replay || !late.replay) return false;
  // A copy with the very same date was matched by an earlier import.
  const mayBeContinued = early.result.unfinished || early.result.date === late.result.date;
  const [start, whole] = [early.replay, late.replay];
  // A stored replay that is damaged matches nothing.
  return mayBeContinued && unlessThrows(() => beginsWith(whole, start)) === true;
}

function beginsWith(whole: Packed, start: Packed): boolean {
  const inputsOf = (packed: Packed): string => (JSON.parse(unpack(packed)) as Replay).inputs;
  const [long, short] = [new InputTape(inputsOf(whole)), new InputTape(inputsOf(start))];
  for (let input = short.next(); input; input = short.next()) {
    if (JSON.stringify(input) !== JSON.stringify(long.next())) return false;
  }
  return true;
}
