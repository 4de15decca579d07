import { Random } from '#engine';
import { stageIdAt } from '#systems/overdrive/stage-deck';
import type { JumpOverdriveRules, JumpOverdriveWorld, JumpPlacement } from '../rules.ts';

/** One position in a stage: the chunks that may go there, their row gap, and their possible shifts. */
export interface Slot {
  readonly candidates: readonly string[];
  readonly gap: number;
  readonly shifts: readonly number[];
}

/** The numbers of columns by which a chunk may be shifted sideways. */
const SHIFTS = [0, 4, 8];

export function slotsOf(rules: JumpOverdriveRules, stageId: string): Slot[] {
  const { chunks, gaps } = rules.stages[stageId];
  return chunks.map((chunk, i) => {
    // The gap grows to the stage's widest by the last chunk before its gates.
    const gap = Math.round(gaps[0] + ((gaps[1] - gaps[0]) * i) / (chunks.length - 2));
    const largestGap = typeof chunk === 'string' && rules.centredChunks[chunk];
    return {
      candidates: [chunk].flat(),
      gap: largestGap ? Math.min(gap, largestGap) : gap,
      shifts: largestGap ? [0] : SHIFTS,
    };
  });
}

/** Draws one of a slot's chunks. It is given those that the stage has not used, if there are any. */
export type DrawChunk = (candidates: readonly string[], random: Random) => string;

/** Fills a stage's slots from the bottom up, and mirrors and shifts each chunk at random. */
export function fillSlots(
  world: JumpOverdriveWorld,
  stage: number,
  draw: DrawChunk,
): JumpPlacement[] {
  const random = new Random(world.seed, `tower ${stage}`);
  const used: string[] = [];
  return slotsOf(world.rules, stageIdAt(world, stage)).map(({ candidates, gap, shifts }) => {
    const unused = candidates.filter((name) => !used.includes(name));
    const chunk = draw(unused.length > 0 ? unused : candidates, random);
    used.push(chunk);
    const isMirrored = random.below(2) === 1;
    return { chunk, gap, isMirrored, shift: shifts[random.below(shifts.length)] };
  });
}

/** Each chunk of a pool is as likely as any other. */
export const dealChunks: JumpOverdriveRules['dealChunks'] = (world, stage) =>
  fillSlots(world, stage, (candidates, random) => candidates[random.below(candidates.length)]);
