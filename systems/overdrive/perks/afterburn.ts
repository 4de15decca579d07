import { hasSpentCharge, type SpecialMoveRules } from '../charge.ts';
import { FlameTrail, layFlames, type FlameRules } from '../flames.ts';
import { definePerk } from '../perk.ts';

export interface AfterburnRules {
  readonly afterburn: {
    /** How long flames are laid for, from the start of the dash or roll. */
    readonly layingTicks: number;
    /** A flame's strength is this, times one more than the perk's level. */
    readonly strength: number;
  };
}

/** Not for Doodle Jump Overdrive, where a charge fires a shot and moves no one. */
export const afterburn = definePerk<AfterburnRules & FlameRules & SpecialMoveRules>({
  id: 'afterburn',
  name: 'Afterburn',
  text: 'A dash or roll leaves a burning trail',
  component: FlameTrail,
  everyTick(world, player, level) {
    const { layingTicks, strength } = world.rules.afterburn;
    const { laysUntil } = world.store(FlameTrail);
    if (hasSpentCharge(world, player)) laysUntil[player] = world.tick + layingTicks;
    if (world.tick < laysUntil[player]) layFlames(world, player, (1 + level) * strength);
  },
});
