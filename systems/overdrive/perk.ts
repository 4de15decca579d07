import { Pilot } from '#components/overdrive';
import { byte, codeOf, defineComponent, defineScratch, stringOf } from '#engine';
import type { Column, Component, Entity, GameEvent, Store, World } from '#engine';

/** The numbers that a perk can change. Each gets the value that the perk before it returned. */
export type Attribute =
  /** Multiply it, as its unit differs from game to game. */
  | 'speed'
  /** The radius in which the player is hit. */
  | 'size'
  /** From 0: whole steps that lengthen a dash, an acorn's flight or a laser, and widen the reticle. */
  | 'reach'
  /** A factor on all points. */
  | 'points'
  /** The distance from which loot is pulled in. */
  | 'lootRange'
  /** Pieces added to each drop. */
  | 'extraLoot'
  /** From 0: the chance that a dropped gem or star is the rich kind. */
  | 'richLootChance'
  /** How long the chain keeps a level without bold play. */
  | 'chainHoldTicks'
  /** From 1: the ticks of charge that this tick adds to the dash, acorn or roll. */
  | 'rechargeRate'
  /** From 0: the share of a charge that each pickup gives. */
  | 'chargePerLoot'
  /** From 1: how many charges can be stored. */
  | 'mostCharges'
  /** From 0: the missiles that a roll fires, in Space Game Overdrive. */
  | 'returnFire'
  /** How many drones circle the player. */
  | 'wingmen';

type Modifier<Rules> = (value: number, level: number, rules: Rules) => number;
export type Modifiers<Rules = unknown> = Readonly<Partial<Record<Attribute, Modifier<Rules>>>>;
type Action<Rules> = (world: World<Rules>, player: Entity, level: number) => void;
type Reaction<Rules> = (
  world: World<Rules>,
  player: Entity,
  level: number,
  event: Readonly<GameEvent>,
) => void;

/** `Rules` is the part of a game's rules that the perk reads, if its numbers differ between games. */
export interface Perk<Rules = unknown> {
  /** Also the name of the perk's icon, in assets/overdrive/perks. */
  readonly id: string;
  readonly name: string;
  /** The description on the perk's card. */
  readonly text: string | ((world: World<Rules>, player: Entity) => string);
  /** The top level. Taking the perk again raises its level by one. With 0, it is never held. */
  readonly levels: number;
  /** Whether taking the perk again at its top level still has an effect. */
  readonly isRenewable?: boolean;
  /** Whether it would be of any use to this player. A build is offered only what would. */
  readonly canAct?: (world: World<Rules>, player: Entity) => boolean;
  readonly modifiers?: Modifiers<Rules>;
  /** What the perk does as it is taken. */
  readonly onTaken?: Action<Rules>;
  /** What the perk does on each type of event, unless the event is the other player's. */
  readonly on?: Readonly<Record<string, Reaction<Rules>>>;
  /** What the perk does on every tick, after its reactions. */
  readonly everyTick?: Action<Rules>;
  /** Within a tick, perks with a higher priority react first. The rest follow as they are listed. */
  readonly priority?: number;
  /** A component that the perk needs on the player, for state other than its level. */
  readonly component?: Component;
  /** How full the meter on the perk's icon is, from 0 to 1. */
  readonly progress?: (world: World<Rules>, player: Entity) => number;
}

/** A perk that is not offered, but comes of holding `base` at its top level, and `partner`. */
export interface Evolution<Rules = unknown> extends Perk<Rules> {
  readonly base: string;
  readonly partner: string;
}

/** A character to play as, whose modifiers apply before any perk's. */
export interface PilotRules {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly modifiers: Modifiers;
}

export interface PerkRules {
  readonly perks: readonly Perk[];
  readonly evolutions: readonly Evolution[];
  /** What a gate holds when too few perks are left to offer. */
  readonly supplies: readonly Perk[];
  readonly pilots: readonly PilotRules[];
}

type PerkSpec<Rules> = Omit<Perk<Rules>, 'levels'> & { readonly levels?: number };

/** A perk has three levels unless it says otherwise. */
export function definePerk<Rules = unknown>(perk: PerkSpec<Rules>): Perk {
  return { levels: 3, ...perk } as Perk;
}

export const perkRulesOf = (world: World): PerkRules => world.rules as PerkRules;

/** Every perk of this rules version. */
export const perksOf = (world: World): readonly Perk[] => perkRulesOf(world).perks;

export const withEvolutions = ({ perks, evolutions }: PerkRules): Perk[] => [
  ...perks,
  ...evolutions,
];

/** Equal lists of perks share one component, so that a Voyage can carry the levels between games. */
const componentsByIds = new Map<string, Component>();

/** The `Perks` component for these rules, with a field for each perk's and evolution's level. */
function levelsComponent(rules: PerkRules): Component {
  const ids = withEvolutions(rules).map(({ id }) => id);
  const fields = Object.fromEntries(ids.map((id) => [id, byte()]));
  const component =
    componentsByIds.get(ids.join()) ??
    defineComponent('Perks', fields, (levels, entity, into) => {
      const heldOf = (perks: readonly Perk[]): string[] =>
        perks.filter(({ id }) => levels[id][entity] > 0).map(({ id }) => id);
      const held = heldOf(rules.perks);
      into.perks = held.join();
      into.build = held.map((id) => `${id}:${levels[id][entity]}`).join();
      into.evolutions = heldOf(rules.evolutions).join();
    });
  componentsByIds.set(ids.join(), component);
  return component;
}

/** The components that a player needs for these perks. */
export function perkComponents(rules: PerkRules): Component[] {
  const own = withEvolutions(rules).flatMap(({ component }) => component ?? []);
  return [levelsComponent(rules), ...new Set(own)];
}

/** A pilot's or a perk's modifier, and a function that gives its level for a player. */
interface LevelledModifier {
  readonly levelFor: (player: Entity) => number;
  readonly modify: Modifier<unknown>;
}

/** A cache for each world, as several systems read perk levels and modifiers on every tick. */
const Lookups = defineScratch(() => ({
  levels: undefined as Store | undefined,
  columns: undefined as Column[] | undefined,
  modifiers: new Map<Attribute, LevelledModifier[]>(),
}));

/** An array of levels for each perk and evolution, by id. */
function levelsOf(world: World): Store {
  return (world.resource(Lookups).levels ??= world.store(levelsComponent(perkRulesOf(world))));
}

/** The same arrays in the order of the perks and then the evolutions, which is quicker than by id. */
export function levelColumnsOf(world: World): readonly Column[] {
  return (world.resource(Lookups).columns ??= Object.values(levelsOf(world)));
}

/** A player's level of a perk or evolution: 0 if they lack it, or if this version does. */
export function perkLevel(world: World, player: Entity, id: string): number {
  return levelsOf(world)[id]?.[player] ?? 0;
}

export function setPerkLevel(world: World, player: Entity, id: string, level: number): void {
  levelsOf(world)[id][player] = level;
}

export function grantPerk(world: World, player: Entity, { id, levels, onTaken }: Perk): void {
  const level = Math.min(perkLevel(world, player, id) + 1, levels);
  if (level > 0) setPerkLevel(world, player, id, level);
  onTaken?.(world, player, level);
}

export function heldPerks(world: World, player: Entity): Perk[] {
  const levels = levelColumnsOf(world);
  return perksOf(world).filter((_, i) => levels[i][player] > 0);
}

/** The words on a perk's card. */
export function textOf(world: World, player: Entity, { text }: Perk): string {
  return typeof text === 'string' ? text : text(world, player);
}

export const pilotOf = (world: World, player: Entity): string =>
  stringOf(world.store(Pilot).id[player]);

function modifiersOf(world: World, attribute: Attribute): LevelledModifier[] {
  const cache = world.resource(Lookups).modifiers;
  let found = cache.get(attribute);
  if (!found) cache.set(attribute, (found = findModifiers(world, attribute)));
  return found;
}

function findModifiers(world: World, attribute: Attribute): LevelledModifier[] {
  const rules = perkRulesOf(world);
  const pilotCodes = world.store(Pilot).id;
  const ofPilots = rules.pilots.flatMap(({ id, modifiers }) => {
    const [modify, code] = [modifiers[attribute], codeOf(id)];
    return modify
      ? { modify, levelFor: (player: Entity) => Number(pilotCodes[player] === code) }
      : [];
  });
  const ofPerks = withEvolutions(rules).flatMap(({ id, modifiers }) => {
    const [modify, levels] = [modifiers?.[attribute], levelsOf(world)[id]];
    return modify ? { modify, levelFor: (player: Entity) => levels[player] } : [];
  });
  return [...ofPilots, ...ofPerks];
}

/** The value of an attribute, from `base`, after the player's pilot and perks have modified it. */
export function withPerks(
  world: World,
  player: Entity,
  attribute: Attribute,
  base: number,
): number {
  let value = base;
  for (const { levelFor, modify } of modifiersOf(world, attribute)) {
    const level = levelFor(player);
    if (level > 0) value = modify(value, level, world.rules);
  }
  return value;
}

/** An attribute of what the players share, such as loot: the best perk for it decides. */
export function bestOfPlayers(world: World, attribute: Attribute, base: number): number {
  let best = -Infinity;
  for (const player of world.players)
    best = Math.max(best, withPerks(world, player, attribute, base));
  return best;
}
