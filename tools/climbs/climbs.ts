import { jumpOverdrive } from '#games/jump-overdrive/sim/game';
import { slotsOf, type Slot } from '#games/jump-overdrive/sim/tower/deal-chunks';
import type { JumpPlacement } from '#games/jump-overdrive/sim/rules';
import { linesOf } from '#games/jump-overdrive/sim/tower/layout';

/** From the top row of `below` to the top of `above`, or for a join, to its second footing. */
export interface Climb {
  stage: number;
  below: JumpPlacement;
  above: JumpPlacement;
  isJoin: boolean;
}

const { rules } = jumpOverdrive;
/** Nothing gets faster or narrower after the last plan, so one more lap of them covers the rest. */
const STAGES = 2 * rules.stageOrder.length - (rules.stageOrder.length - rules.repeatedStages);
const START: JumpPlacement = { chunk: 'approach', gap: 100, shift: 0, isMirrored: false };

const variantsOf = ({ candidates, gap, shifts }: Slot): JumpPlacement[] =>
  candidates.flatMap((chunk) =>
    shifts.flatMap((shift) =>
      [false, true].map((isMirrored) => ({ chunk, gap, shift, isMirrored })),
    ),
  );

/** Every chunk and join that the generator can make. Chunks with the same top row count as one below. */
export function everyClimb(): Climb[] {
  const climbs: Climb[] = [];
  let earlier: JumpPlacement[] = [];
  for (let stage = 1; stage <= STAGES; stage++) {
    for (const slot of slotsOf(
      rules,
      String(rules.stageOrder[stage > 8 ? stage - 5 : stage - 1]),
    )) {
      const ends = [...new Map(earlier.map((one) => [linesOf(rules, one).at(-1), one])).values()];
      earlier = variantsOf(slot);
      for (const above of earlier) {
        climbs.push({ stage, below: START, above, isJoin: false });
        for (const below of ends) climbs.push({ stage, below, above, isJoin: true });
      }
    }
  }
  return climbs;
}
