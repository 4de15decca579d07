import { definePerk } from '../perk.ts';

export const twinTank = definePerk({
  id: 'twinTank',
  name: 'Twin tank',
  text: 'Store one more charge',
  modifiers: { mostCharges: (count, level) => count + level },
});
