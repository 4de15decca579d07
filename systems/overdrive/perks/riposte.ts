import { definePerk } from '../perk.ts';

/** Only for Space Game Overdrive, whose `return-fire` system sends the missiles. */
export const riposte = definePerk({
  id: 'riposte',
  name: 'Riposte',
  text: 'A roll fires missiles back',
  modifiers: { returnFire: (missiles, level) => missiles + level },
});
