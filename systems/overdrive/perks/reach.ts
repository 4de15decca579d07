import { definePerk } from '../perk.ts';

/** Adds steps of reach. Each game's rules say what one step adds to its attack. */
export const reach = definePerk({
  id: 'reach',
  name: 'Long reach',
  text: 'Your attack reaches further',
  modifiers: { reach: (steps, level) => steps + level },
});
