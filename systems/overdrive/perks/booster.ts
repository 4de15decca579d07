import { definePerk } from '../perk.ts';

export const booster = definePerk({
  id: 'booster',
  name: 'Booster',
  text: 'Move faster',
  modifiers: { speed: (speed, level) => speed * (1 + 0.15 * level) },
});
