import { definePerk } from '../perk.ts';

export const recharge = definePerk({
  id: 'recharge',
  name: 'Dynamo',
  text: 'Recharge faster',
  modifiers: { rechargeRate: (rate, level) => rate * (1 + 0.3 * level) },
});
