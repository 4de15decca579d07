import { Random } from '#engine';
import { stageIdAt } from '#systems/overdrive/stages';
import type { JumpOverdriveRules } from '../rules.ts';

/** One position in a stage: the chunks that may go there, their row gap, and their possible shifts. */
export interface Slot {
  readonly candidates: readonly string[];
  readonly gap: number;
  readonly shifts: readonly number[];
}

/** The numbers of columns by which a chunk may be shifted sideways. */
const SHIFTS = [0, 4, 8];
/** Chunks that must stay centred, and so are never shifted, each with its largest row gap in pixels. */
const CENTRED_CHUNKS: Readonly<Partial<Record<string, number>>> = {
  approach: 120,
  arena: 120,
  wayOut: 120,
  gates: 100,
};

export function slotsOf(rules: JumpOverdriveRules, stage: number): Slot[] {
  const { chunks, pool, gaps } = rules.stages[stageIdAt(rules, stage)];
  return chunks.map((chunk, i) => {
    // The gap grows to the stage's widest by the last chunk before its gates.
    const gap = Math.round(gaps[0] + ((gaps[1] - gaps[0]) * i) / (chunks.length - 2));
    const largestGap = CENTRED_CHUNKS[chunk];
    return {
      candidates: chunk === 'any' ? pool : [chunk],
      gap: largestGap ? Math.min(gap, largestGap) : gap,
      shifts: largestGap ? [0] : SHIFTS,
    };
  });
}

/** Picks a chunk for each `any` from the stage's pool, with no repeat. Mirrors and shifts at random. */
export const dealChunks: JumpOverdriveRules['dealChunks'] = (rules, seed, stage) => {
  const random = new Random(seed, `tower ${stage}`);
  const used: string[] = [];
  return slotsOf(rules, stage).map(({ candidates, gap, shifts }) => {
    const unused =
      candidates.length > 1 ? candidates.filter((name) => !used.includes(name)) : candidates;
    const chunk = unused[random.below(unused.length)];
    used.push(chunk);
    const isMirrored = random.below(2) === 1;
    return { chunk, gap, isMirrored, shift: shifts[random.below(shifts.length)] };
  });
};
