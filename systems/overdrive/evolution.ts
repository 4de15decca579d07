import { Hearts } from '#components/overdrive';
import { ArcadeError, quote, type Entity, type System, type World } from '#engine';
import { definePerEntitySystem } from '../per-entity.ts';
import { grantPerk, levelColumnsOf, perkLevel, perkRulesOf } from './perk.ts';
import type { Evolution, Perk, PerkRules } from './perk.ts';

/** The level that an evolution needs of its `base`. Any level of its `partner` will do. */
export const EVOLVING_LEVEL = 3;

export function defineEvolution<Rules = unknown>(
  evolution: Omit<Evolution<Rules>, 'levels'>,
): Evolution {
  return { levels: 1, ...evolution } as Evolution;
}

/** Gives a perk's level in some build. */
export type LevelOf = (id: string) => number;

const isEnough = (baseLevel: number, partnerLevel: number): boolean =>
  baseLevel >= EVOLVING_LEVEL && partnerLevel > 0;

const isComplete = ({ base, partner }: Evolution, levelOf: LevelOf): boolean =>
  isEnough(levelOf(base), levelOf(partner));

export function heldEvolutions(world: World, player: Entity): Evolution[] {
  const [{ perks, evolutions }, levels] = [perkRulesOf(world), levelColumnsOf(world)];
  return evolutions.filter((_, i) => levels[perks.length + i][player] > 0);
}

/** The evolution that one more level of this perk would add to a build. */
export function completedBy(rules: PerkRules, levelOf: LevelOf, id: string): Evolution | undefined {
  const levelAfter: LevelOf = (other) => levelOf(other) + Number(other === id);
  return rules.evolutions.find(
    (one) =>
      (one.base === id || one.partner === id) &&
      !isComplete(one, levelOf) &&
      isComplete(one, levelAfter),
  );
}

/** The evolution that one more level of this perk would bring nearer, with both its perks held. */
export function advancedBy(rules: PerkRules, levelOf: LevelOf, id: string): Evolution | undefined {
  return rules.evolutions.find(
    ({ base, partner }) =>
      (base === id && levelOf(base) < EVOLVING_LEVEL && levelOf(partner) > 0) ||
      (partner === id && levelOf(partner) === 0 && levelOf(base) > 0),
  );
}

export interface PickPreview {
  /** The level that the pick gives, which is 0 for a supply. */
  readonly level: number;
  readonly completes?: Evolution;
  readonly leadsTo?: Evolution;
}

/** What taking a perk would do for the player's build. */
export function previewPick(world: World, player: Entity, { id, levels }: Perk): PickPreview {
  const rules = perkRulesOf(world);
  const levelOf: LevelOf = (other) => perkLevel(world, player, other);
  const level = Math.min(levelOf(id) + 1, levels);
  const completes = completedBy(rules, levelOf, id);
  return completes ? { level, completes } : { level, leadsTo: advancedBy(rules, levelOf, id) };
}

/** Gives a player each evolution whose perks they hold, and takes it back if they lose one. */
export function evolving({ perks, evolutions }: PerkRules): System {
  for (const { id, base, partner } of evolutions) {
    const missing = [base, partner].find((needed) => !perks.some((perk) => perk.id === needed));
    if (!missing) continue;
    throw new ArcadeError(`The evolution ${quote(id)} needs ${quote(missing)}, which is no perk.`);
  }
  const indexOf = (id: string): number => perks.findIndex((perk) => perk.id === id);
  const recipes = evolutions.map(({ base, partner }) => ({
    base: indexOf(base),
    partner: indexOf(partner),
  }));
  return definePerEntitySystem({
    name: 'evolving',
    query: [Hearts],
    runFor(world, player) {
      const levels = levelColumnsOf(world);
      for (let index = 0; index < recipes.length; index++) {
        const { base, partner } = recipes[index];
        const own = levels[perks.length + index];
        if (!isEnough(levels[base][player], levels[partner][player])) own[player] = 0;
        else if (own[player] === 0) {
          world.emit('evolved', player, index);
          grantPerk(world, player, evolutions[index]);
        }
      }
    },
  });
}
