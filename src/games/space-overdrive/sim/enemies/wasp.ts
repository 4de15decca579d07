import { seconds } from '#engine';
import { boltPrefab, burstFire } from '../bolts.ts';
import { CENTRE_ONLY } from '../patterns.ts';
import { fighter } from '../prefabs.ts';

/** The wasp fires a shot, a "sting", for each of these shares of the ship's predicted move. */
const LEADS = [0.8, 0.4];

/** Stings ahead of the ship, so that holding one key is no escape. */
export const wasp = fighter('wasp', {
  radius: 1.25,
  health: 3,
  loot: 1,
  points: 50,
  kinds: { sting: boltPrefab },
  windUpTicks: seconds(0.7),
  reloadTicks: seconds(2.2),
  attack: burstFire('sting', CENTRE_ONLY, LEADS),
});
