import { seconds } from '#engine';
import { boltPrefab, burstFire } from '../bolts.ts';
import { CENTRE_ONLY } from '../patterns.ts';
import { fighter } from '../prefabs.ts';

/** Fires at where the ship is. */
export const dart = fighter('dart', {
  radius: 1.3,
  health: 3,
  loot: 1,
  points: 40,
  kinds: { bolt: boltPrefab },
  windUpTicks: seconds(0.7),
  reloadTicks: seconds(2),
  attack: burstFire('bolt', CENTRE_ONLY),
});
