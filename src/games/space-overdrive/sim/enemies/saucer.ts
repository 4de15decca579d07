import { seconds } from '#engine';
import { boltPrefab, burstFire } from '../bolts.ts';
import { row } from '../patterns.ts';
import { fighter } from '../prefabs.ts';

/** Fires three discs abreast, so the way out is up or down. */
export const saucer = fighter('saucer', {
  radius: 1.45,
  health: 4,
  loot: 1,
  points: 60,
  kinds: { disc: boltPrefab },
  windUpTicks: seconds(0.8),
  reloadTicks: seconds(2.6),
  attack: burstFire('disc', row({ count: 3, stepX: 1.9 })),
});
