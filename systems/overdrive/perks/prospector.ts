import { definePerk } from '../perk.ts';

export const prospector = definePerk({
  id: 'prospector',
  name: 'Prospector',
  text: 'Find richer loot',
  modifiers: { richLootChance: (chance, level) => chance + 0.25 * level },
});
