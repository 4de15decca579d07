import { hasSpentCharge, type SpecialMoveRules } from '../charge.ts';
import { defineEvolution } from '../evolution.ts';
import { fireSpark, type SparkRules } from '../sparks.ts';

type Rules = SparkRules & SpecialMoveRules & { starburst: { sparks: number } };

export const starburst = defineEvolution<Rules>({
  id: 'starburst',
  name: 'Starburst',
  text: 'Each charge that you spend fires a fan of sparks',
  base: 'twinTank',
  partner: 'static',
  everyTick(world, player) {
    if (!hasSpentCharge(world, player)) return;
    for (let i = 0; i < world.rules.starburst.sparks; i++) fireSpark(world, player);
  },
});
