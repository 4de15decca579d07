import { Passing } from '../../../components/index.ts';
import { seconds } from '../../../engine/maths.ts';
import { threat } from '../../overdrive/parts.ts';
import { bolts, burst, DEAD_ON, fighter, type SortieEnemy } from '../parts.ts';

const BOLT = { radius: 0.45, loot: 0 };

/** Fires at where the ship is. */
export const dart = fighter('dart', {
  radius: 1.3,
  health: 3,
  loot: 1,
  points: 40,
  windUpTicks: seconds(0.7),
  reloadTicks: seconds(2),
  attack: burst((world, shooter, ticks) => bolts(world, shooter, ticks, DEAD_ON)),
});

/** What most enemies fire. Lasers pass through it, but a perk can break it. */
export const bolt: SortieEnemy = {
  kinds: {
    bolt(world, entity) {
      threat(world, entity, BOLT);
      world.attach(entity, Passing);
    },
  },
};
