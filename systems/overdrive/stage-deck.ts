import { ArcadeError, Random, unknownName, type World } from '#engine';

/** A place in the order of play: one stage's id, or ids to deal from, which a fork may decide. */
export type StageSlot = string | readonly string[] | ((world: World) => readonly string[]);

export interface StageDeck {
  /** By id. */
  readonly stages: Readonly<Record<string, { readonly name: string }>>;
  readonly stageOrder: readonly StageSlot[];
  /** How many places at the end of `stageOrder` come round again, and are dealt anew. */
  readonly repeatedStages: number;
  /** The first stage's number. A later leg of a Voyage starts above 1. */
  readonly firstStage: number;
}

/** A version that misspells an id would otherwise add a stage that is never played. */
export function checkDeck({ stages, stageOrder, repeatedStages }: StageDeck): void {
  const ids = Object.keys(stages).filter((id) => stages[id].name);
  const listed = stageOrder.flatMap((slot) => (typeof slot === 'function' ? [] : slot));
  for (const id of [...Object.keys(stages), ...listed]) {
    if (!ids.includes(id)) throw unknownName('stage', id, ids);
  }
  if (!(repeatedStages >= 1 && repeatedStages <= stageOrder.length)) {
    const range = `from 1 to the length of stageOrder, ${stageOrder.length}`;
    throw new ArcadeError(`repeatedStages must be ${range}, not ${repeatedStages}.`);
  }
}

/** The id of the stage with this number. No stage comes twice in a lap while another is left. */
export function stageIdAt(world: World, number: number): string {
  const { stageOrder, repeatedStages, firstStage } = world.rules as StageDeck;
  const index = Math.max(0, number - firstStage);
  const pastEnd = index - stageOrder.length;
  const lap = pastEnd < 0 ? 0 : 1 + Math.floor(pastEnd / repeatedStages);
  const slots =
    lap === 0
      ? stageOrder.slice(0, index + 1)
      : stageOrder.slice(-repeatedStages).slice(0, (pastEnd % repeatedStages) + 1);
  const random = new Random(world.seed, `stage deck ${firstStage} lap ${lap}`);
  const dealt: string[] = [];
  for (const slot of slots) {
    const ids = typeof slot === 'function' ? slot(world) : [slot].flat();
    const fresh = ids.filter((id) => !dealt.includes(id));
    const choices = fresh.length > 0 ? fresh : ids;
    dealt.push(choices[random.below(choices.length)]);
  }
  return dealt[dealt.length - 1];
}
