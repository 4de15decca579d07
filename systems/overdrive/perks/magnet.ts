import { definePerk } from '../perk.ts';

export const magnet = definePerk<{ magnet: { rangePerLevel: number } }>({
  id: 'magnet',
  name: 'Magnet',
  text: 'Pulls loot from afar',
  modifiers: { lootRange: (range, level, rules) => range + rules.magnet.rangePerLevel * level },
});
