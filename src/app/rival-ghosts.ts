import type { CourseRun } from '#storage/rival-store';
import type { Manifest } from '#view/manifest';
import type { Arcade } from './arcade.ts';
import type { Rival } from './play-session.ts';
import { withRules } from './replays.ts';

/** A rival whose replay is gone or damaged has no ghost. */
export function loadRivals(
  arcade: Arcade,
  manifest: Manifest,
  runs: readonly CourseRun[],
): Promise<Rival[]> {
  const load = async (run: CourseRun): Promise<Rival> => {
    const { id, name = '', score, assisted } = run;
    const replay = await arcade.data.rivals
      .sourceOf(run)?.()
      .catch(() => undefined);
    return {
      id,
      name,
      score,
      assisted,
      ghost: replay && (await withRules(arcade, manifest, replay)),
    };
  };
  return Promise.all(runs.map(load));
}
