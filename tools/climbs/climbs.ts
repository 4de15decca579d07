import type { JumpPlacement } from '#games/jump-overdrive/sim/rules';
import { slotsOf, type Slot } from '#games/jump-overdrive/sim/tower/deal-chunks';
import { linesOf } from '#games/jump-overdrive/sim/tower/layout';
import { jumpOverdriveV2 } from '#games/jump-overdrive/sim/v2/game';

/** From the top row of `below` to the top of `above`, or for a join, to its second footing. */
export interface Climb {
  stageId: string;
  /** The stage's number, which sets how narrow and how fast its platforms are. */
  stage: number;
  below: JumpPlacement;
  above: JumpPlacement;
  isJoin: boolean;
}

const { rules } = jumpOverdriveV2;
const START: JumpPlacement = { chunk: 'approach', gap: 100, shift: 0, isMirrored: false };

const variantsOf = ({ candidates, gap, shifts }: Slot): JumpPlacement[] =>
  candidates.flatMap((chunk) =>
    shifts.flatMap((shift) =>
      [false, true].map((isMirrored) => ({ chunk, gap, shift, isMirrored })),
    ),
  );

/** The latest, and so the hardest, place in the order of play at which a stage can be dealt. */
const lastNumberOf = (stageId: string): number =>
  1 + rules.stageOrder.findLastIndex((slot) => [slot].flat().includes(stageId));

/** Every chunk and join that the generator can make. Chunks with the same top row count as one below. */
export function everyClimb(): Climb[] {
  const climbs: Climb[] = [];
  for (const stageId of Object.keys(rules.stages)) {
    const stage = lastNumberOf(stageId);
    const slots = slotsOf(rules, stageId);
    // Every stage ends with the same gates, so its own stand for those below it.
    let earlier = variantsOf(slots[slots.length - 1]);
    for (const slot of slots) {
      const ends = [...new Map(earlier.map((one) => [linesOf(rules, one).at(-1), one])).values()];
      earlier = variantsOf(slot);
      for (const above of earlier) {
        climbs.push({ stageId, stage, below: START, above, isJoin: false });
        for (const below of ends) climbs.push({ stageId, stage, below, above, isJoin: true });
      }
    }
  }
  return climbs;
}
