import { addToShield } from '#systems/overdrive/hearts';
import { definePerk } from '#systems/overdrive/perk';

/** Hits are so rare in the tower that a shield which mended would make the fox all but immortal. */
export const plainShield = definePerk({
  id: 'shield',
  name: 'Shield',
  text: 'Takes a hit, but not a fall',
  onTaken: addToShield,
});
