import type { JumpOverdriveRules, JumpPlacement } from '../rules.ts';
import { dealChunks, fillSlots, type DrawChunk } from '../tower/deal-chunks.ts';

/** Marks that need no introduction: plain platforms, a lift's track, gates and things to pick up. */
const HARMLESS = /[\s.=W|YU*$STOPJHCFL]/g;
/** How much likelier a chunk is for bringing something new, as less and less is left that is. */
const newWeightIn = (stage: number): number => (stage > 2 ? 30 : 2);
/** By mark, the first stage that may have it, so that every stage has something new to bring. */
const FIRST_STAGE: Readonly<Partial<Record<string, number>>> = {
  v: 3,
  _: 3,
  '^': 5,
  G: 5,
  '!': 6,
  '@': 6,
};
/** By this stage the player has seen the tower through, and anything may come. */
const ALL_KNOWN_FROM = 8;

/** By a chunk's text. Each deal asks this of every chunk in every pool, up to its stage. */
const knownHazards = new Map<string, string[]>();

/** The marks of the monsters and tricky platforms in a chunk. */
export function hazardsIn({ chunks }: JumpOverdriveRules, chunk: string): string[] {
  const text = chunks[chunk];
  const marks = knownHazards.get(text) ?? [...new Set(text.replace(HARMLESS, ''))];
  knownHazards.set(text, marks);
  return marks;
}

/** Draws chunks so that each brings at most one hazard that this run has not met. */
export const dealOneNewAtATime: JumpOverdriveRules['dealChunks'] = (world, stage) => {
  const { rules } = world;
  if (stage >= ALL_KNOWN_FROM) return dealChunks(world, stage);
  const met = new Set<string>();
  const drawIn =
    (number: number): DrawChunk =>
    (pool, random) => {
      const candidates = pool.filter((name) =>
        hazardsIn(rules, name).every((mark) => (FIRST_STAGE[mark] ?? 1) <= number),
      );
      const newCounts = candidates.map(
        (name) => hazardsIn(rules, name).filter((mark) => !met.has(mark)).length,
      );
      const most = Math.max(1, Math.min(...newCounts));
      const weightOf = (count: number): number =>
        count > most ? 0 : count > 0 ? newWeightIn(number) : 1;
      const chunk = random.pick(
        Object.fromEntries(candidates.map((name, i) => [name, weightOf(newCounts[i])])),
      );
      for (const mark of hazardsIn(rules, chunk)) met.add(mark);
      return chunk;
    };
  // Dealing the earlier stages again finds what the run has met.
  let placements: JumpPlacement[] = [];
  for (let number = 1; number <= stage; number++)
    placements = fillSlots(world, number, drawIn(number));
  return placements;
};
