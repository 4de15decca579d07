import { Random } from '#engine';
import { stageNumber } from '#systems/overdrive/stages';
import type { SpaceOverdriveWorld, SpaceWave } from '../rules.ts';
import { spawnFormation } from '../systems/formation-flight.ts';

const LIGHT = ['arrowhead', 'pincer', 'serpent', 'wheel', 'lances', 'hive'];
const MEDIUM = [...LIGHT, 'lattice', 'phalanx', 'staircase', 'gauntlet', 'trident'];
// oxfmt-ignore
const HEAVY = [
  'wheel', 'lances', 'hive', 'lattice', 'phalanx', 'stormfront', 'staircase', 'gauntlet', 'trident',
  'convoy', 'crown', 'halo', 'hammer',
];
/** The formations that each stage of a run draws from. Later stages use the last pool. */
const POOLS = [LIGHT, [...LIGHT, 'lattice', 'staircase'], MEDIUM, HEAVY];

export const FORMATIONS_PER_STAGE = 6;
/** A run opens with this formation, which holds its fire. */
const FIRST = 'scouts';
/** How much likelier a formation is for bringing a new kind of fighter. */
const NEW_WEIGHT = 2;
/** No formation comes again until this many others have. */
const LEAST_GAP = 3;
/** Stages are dealt from the first on, so a stage number that an edit has set is capped. */
const LAST_STAGE_INDEX = 20;

/** The first `count` formations of a run. A kind of fighter comes alone before it flies with others. */
export function dealFormations({ rules, seed }: SpaceOverdriveWorld, count: number): string[] {
  const random = new Random(seed, 'formations');
  const dealt = [FIRST];
  const met = new Set(rules.formations[FIRST].kinds);
  const weightOf = (name: string): number => {
    const { kinds } = rules.formations[name];
    if (dealt.slice(-LEAST_GAP).includes(name)) return 0;
    if (kinds.every((kind) => met.has(kind))) return 1;
    return kinds.length === 1 ? NEW_WEIGHT : 0;
  };
  while (dealt.length < count) {
    const pool = POOLS[Math.floor(dealt.length / FORMATIONS_PER_STAGE)] ?? HEAVY;
    const name = random.pick(Object.fromEntries(pool.map((one) => [one, weightOf(one)])));
    for (const kind of rules.formations[name].kinds) met.add(kind);
    dealt.push(name);
  }
  return dealt;
}

/** Sends the stage's next formation. */
export const dealtFormation: SpaceWave = (world, random, callIndex) => {
  const stageIndex = Math.min(stageNumber(world) - world.rules.firstStage, LAST_STAGE_INDEX);
  const index = Math.max(0, stageIndex) * FORMATIONS_PER_STAGE + callIndex;
  spawnFormation(world, dealFormations(world, index + 1)[index], random);
};
