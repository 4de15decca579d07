import { addToShield, raiseShield } from '../hearts.ts';
import { definePerk } from '../perk.ts';

/** The Shield of version 2. Taking it always adds a hit, even to a shield that is up. */
export const bossShield = definePerk({
  id: 'shield',
  name: 'Shield',
  text: 'Takes a hit, and mends after each boss',
  onTaken: addToShield,
  on: { bossDown: (world, player, level) => raiseShield(world, player, level) },
});
