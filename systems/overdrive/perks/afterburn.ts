import { seconds } from '#engine';
import { hasSpentCharge, type SpecialMoveRules } from '../charge.ts';
import { FlameTrail, layFlames, type FlameRules } from '../flames.ts';
import { definePerk } from '../perk.ts';

/** A little longer than the longest dash or roll. */
const LAYING_TICKS = seconds(0.45);

/** Not for Doodle Jump Overdrive, where a charge fires a shot and moves no one. */
export const afterburn = definePerk<FlameRules & SpecialMoveRules>({
  id: 'afterburn',
  name: 'Afterburn',
  text: 'A dash or roll leaves a burning trail',
  component: FlameTrail,
  everyTick(world, player, level) {
    const { laysUntil } = world.store(FlameTrail);
    if (hasSpentCharge(world, player)) laysUntil[player] = world.tick + LAYING_TICKS;
    if (world.tick < laysUntil[player]) layFlames(world, player, 1 + level);
  },
});
