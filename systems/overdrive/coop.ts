import type { Changes, World } from '#engine';
import { beaconPrefab, beacons } from './beacons.ts';
import type { OverdriveRules } from './rules.ts';

/** Gives an Overdrive game a second seat. `settings` are that game's numbers for a run for two. */
export function coop<W extends World<OverdriveRules>>(
  settings: Partial<OverdriveRules['coop']>,
): Changes<W> {
  return {
    seats: 2,
    rules: { coop: settings } as Changes<W>['rules'],
    kinds: { beacon: beaconPrefab },
    systems: [{ system: beacons, before: 'scoring' }],
  };
}
