import { Random, type Bot, type EntityState, type RunState, type Skill } from '#engine';
import { levelsIn, seedOf, type BotSpec } from './bot-skill.ts';
import { advancedBy, completedBy, EVOLVING_LEVEL, type LevelOf } from './evolution.ts';
import type { PerkRules } from './perk.ts';

/** The gate or signpost that a bot steers for, or undefined to take whichever is handiest. */
export type PickGate = (state: RunState) => EntityState | undefined;

export const anyGate: PickGate = () => undefined;

/** How much a pick does for a build. A new perk that leads nowhere yet is worth 0. */
function worthOf(rules: PerkRules, levelOf: LevelOf, id: string): number {
  if (completedBy(rules, levelOf, id)) return 4;
  if (advancedBy(rules, levelOf, id)) return 3;
  const canEvolve = rules.evolutions.some(({ base }) => base === id);
  if (levelOf(id) > 0) return canEvolve ? 1 + levelOf(id) / EVOLVING_LEVEL : 0;
  return canEvolve ? 0.5 : 0;
}

/** Picks toward an evolution. Each seed has its own taste in perks, and in the ways of a fork. */
function pickTowardBuild(spec: BotSpec, rules: PerkRules): PickGate {
  const seed = seedOf(spec);
  const tasteFor = (name: string): number => new Random(seed, `bot's taste for ${name}`).next();
  return ({ entities, stats }) => {
    const choices = entities.filter(({ perk, way }) => (perk ?? way) !== undefined);
    if (choices.length === 0) return undefined;
    const levels = levelsIn(entities[0]);
    const levelOf: LevelOf = (id) => levels[id] ?? 0;
    const rank = ({ perk, way }: EntityState): number =>
      perk === undefined
        ? tasteFor(`way ${way} of leg ${Number(stats.leg)}`)
        : worthOf(rules, levelOf, String(perk)) + tasteFor(String(perk));
    return choices.reduce((best, one) => (rank(one) > rank(best) ? one : best));
  };
}

/** Makes a game's `createBot`, for bots that pick toward a build. */
export function botsThatBuild<Rules extends PerkRules>(
  createBot: (spec: BotSpec, rules: Rules, pickGate: PickGate) => Bot,
): (seed: number, rules: Rules, skill?: Skill, seat?: number) => Bot {
  return (seed, rules, skill, seat) => {
    const spec = { seed, skill, seat };
    return createBot(spec, rules, pickTowardBuild(spec, rules));
  };
}
