import type { World } from '#engine';
import { definePerk } from '../perk.ts';

const canRunDown = ({ options }: World): boolean => options.twist !== 'unbroken';

export const afterglow = definePerk<{ afterglow: { ticksPerLevel: number } }>({
  id: 'afterglow',
  name: 'Afterglow',
  text: (world) => (canRunDown(world) ? 'Your chain lasts longer' : 'No use: your chain holds'),
  canAct: canRunDown,
  modifiers: {
    chainHoldTicks: (ticks, level, rules) => ticks + rules.afterglow.ticksPerLevel * level,
  },
});
