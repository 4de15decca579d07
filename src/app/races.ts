import type { Course, CourseRun } from '#storage/rival-store';
import type { Manifest } from '#view/manifest';
import type { Arcade } from './arcade.ts';
import { withLoadingScreen } from './loading.ts';
import { loadRivals } from './rival-ghosts.ts';
import { isOwn } from './rivals.ts';
import { startRun } from './runs.ts';

const MOST_RIVALS = 3;

/** Starts a run against the first three of a table's `runs`. The player's own is only a ghost. */
export function startRace(
  arcade: Arcade,
  manifest: Manifest,
  { rulesVersion, seed, options }: Course,
  runs: readonly CourseRun[],
): void {
  withLoadingScreen(arcade, manifest, async () => {
    const loaded = await loadRivals(arcade, manifest, runs.slice(0, MOST_RIVALS));
    const rivals = runs.every(isOwn) ? undefined : loaded;
    return () =>
      startRun(arcade, manifest, {
        rulesVersion,
        seed,
        options,
        ghost: loaded.at(0)?.ghost,
        rivals,
      });
  });
}
