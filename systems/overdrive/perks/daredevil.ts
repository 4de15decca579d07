import { Hearts } from '#components/overdrive';
import { definePerk } from '../perk.ts';

export const daredevil = definePerk({
  id: 'daredevil',
  name: 'Daredevil',
  text: 'Give up a heart for 30% more points',
  canAct: (world, player) => world.store(Hearts).count[player] > 1,
  onTaken(world, player) {
    // A hit between the offer and the pick may have left only one.
    const { count } = world.store(Hearts);
    count[player] = Math.max(1, count[player] - 1);
  },
  modifiers: { points: (factor, level) => factor * (1 + 0.3 * level) },
});
