import { seconds } from '#engine';
import { boltPrefab, fireBolts } from '../bolts.ts';
import { circle } from '../patterns.ts';
import { fighter } from '../prefabs.ts';

const PELLETS = { kind: 'pellet', spots: circle({ count: 6, radius: 2.3 }) };

/** Armoured against lasers, except while it winds up. Its ring of pellets is safe in the middle. */
export const bulwark = fighter('bulwark', {
  radius: 1.5,
  health: 6,
  loot: 2,
  points: 90,
  isArmoured: true,
  kinds: { pellet: boltPrefab },
  windUpTicks: seconds(1),
  reloadTicks: seconds(3),
  attack: (world, shooter, windUpTicks) => fireBolts(world, shooter, { ...PELLETS, windUpTicks }),
});
