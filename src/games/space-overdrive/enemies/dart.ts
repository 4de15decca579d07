import { seconds } from '../../../engine/maths.ts';
import { bolts, burst, DEAD_ON, fighter } from '../parts.ts';

/** Fires at where the ship is. */
export const dart = fighter('dart', {
  radius: 1.3,
  health: 3,
  loot: 1,
  points: 40,
  shot: 'bolt',
  windUpTicks: seconds(0.7),
  reloadTicks: seconds(2),
  attack: burst((world, shooter, ticks) => bolts(world, shooter, 'bolt', ticks, DEAD_ON)),
});
