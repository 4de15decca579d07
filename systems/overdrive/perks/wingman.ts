import { definePerk } from '../perk.ts';

export const wingman = definePerk({
  id: 'wingman',
  name: 'Wingman',
  text: 'A drone breaks what it meets',
  modifiers: { wingmen: (count, level) => count + level },
});
