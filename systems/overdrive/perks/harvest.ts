import { definePerk } from '../perk.ts';

export const harvest = definePerk<{ harvest: { chargePerLevel: number } }>({
  id: 'harvest',
  name: 'Harvest',
  text: 'Loot recharges you',
  modifiers: {
    chargePerLoot: (share, level, rules) => share + rules.harvest.chargePerLevel * level,
  },
});
