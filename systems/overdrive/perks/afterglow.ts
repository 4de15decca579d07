import { definePerk } from '../perk.ts';

export const afterglow = definePerk<{ afterglow: { ticksPerLevel: number } }>({
  id: 'afterglow',
  name: 'Afterglow',
  text: ({ options }) =>
    options.twist === 'unbroken' ? 'No use: your chain holds' : 'Your chain lasts longer',
  modifiers: {
    chainHoldTicks: (ticks, level, rules) => ticks + rules.afterglow.ticksPerLevel * level,
  },
});
