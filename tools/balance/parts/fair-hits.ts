import type { Study } from '../study.ts';
import type { Outcome } from '../trial.ts';

const MOST_LISTED = 12;

/** Holds the judged hits of watched runs to the rules of fairness. `who` names their players. */
export function reportFairness({ print, target }: Study, who: string, runs: Outcome[]): void {
  const hits = runs
    .flatMap(({ seed, hits }) => hits.map((hit) => ({ seed, ...hit })))
    .filter(({ wasShown }) => wasShown !== undefined);
  const unseen = hits.filter(({ wasShown }) => !wasShown);
  const trapped = hits.filter(({ hadWayThrough }) => !hadWayThrough);
  for (const hit of [...unseen, ...trapped].slice(0, MOST_LISTED)) {
    print(`Unfair: ${JSON.stringify(hit)}`);
  }
  target(`Of ${hits.length} hits on ${who}, none was shown for under 0.7 s`, unseen.length, 0, 0);
  target('None of them left no way through', trapped.length, 0, 0);
}
