import { ArcadeError, byte, defineComponent, defineScratch, defineSystem, quote } from '#engine';
import type { Component, GameEvent, Store, System, World } from '#engine';

/** The numbers that a perk can change. docs/adding-a-perk.md says what each means. */
export type Attribute =
  | 'speed'
  | 'size'
  | 'reach'
  | 'lootRange'
  | 'richLootChance'
  | 'chainHoldTicks'
  | 'rechargeRate'
  | 'mostCharges'
  | 'wingmen';

type Modifier<Rules> = (value: number, level: number, rules: Rules) => number;
type Reaction<Rules> = (world: World<Rules>, event: Readonly<GameEvent>, level: number) => void;

/** `Rules` is the part of a game's rules that the perk reads, if its numbers differ between games. */
export interface Perk<Rules = unknown> {
  /** Also the name of the perk's icon, in assets/overdrive/perks. */
  readonly id: string;
  readonly name: string;
  /** The description on the perk's card. */
  readonly text: string | ((world: World<Rules>) => string);
  /** The top level. Taking the perk again raises its level by one, up to this. */
  readonly levels: number;
  /** Whether taking the perk again at its top level still has an effect. */
  readonly isRenewable?: boolean;
  readonly modifiers?: Readonly<Partial<Record<Attribute, Modifier<Rules>>>>;
  /** What the perk does on each type of event. */
  readonly on?: Readonly<Record<string, Reaction<Rules>>>;
  /** Within a tick, perks with a higher priority react first. The rest follow as they are listed. */
  readonly priority?: number;
  /** A component that the perk needs on the player, for state other than its level. */
  readonly component?: Component;
  /** How full the meter on the perk's icon is, from 0 to 1. */
  readonly progress?: (world: World<Rules>) => number;
}

export interface PerkRules {
  readonly perks: readonly Perk[];
}

type PerkSpec<Rules> = Omit<Perk<Rules>, 'levels'> & { readonly levels?: number };

/** A perk has three levels unless it says otherwise. */
export function definePerk<Rules = unknown>(perk: PerkSpec<Rules>): Perk {
  return { levels: 3, ...perk } as Perk;
}

/** Every perk that this rules version offers. */
export function perksOf(world: World): readonly Perk[] {
  return (world.rules as PerkRules).perks;
}

/** Equal lists of perks share one component, so that a Voyage can carry the levels between games. */
const componentsByIds = new Map<string, Component>();

/** The `Perks` component for a list of perks, with a field for each perk's level. */
function levelsComponent(perks: readonly Perk[]): Component {
  const ids = perks.map(({ id }) => id);
  const fields = Object.fromEntries(ids.map((id) => [id, byte()]));
  const component =
    componentsByIds.get(ids.join()) ??
    defineComponent('Perks', fields, (levels, entity, into) => {
      into.perks = ids.filter((id) => levels[id][entity] > 0).join();
    });
  componentsByIds.set(ids.join(), component);
  return component;
}

/** The components that the player needs for these perks. */
export function perkComponents(perks: readonly Perk[]): Component[] {
  return [levelsComponent(perks), ...perks.flatMap(({ component }) => component ?? [])];
}

/** A cache for each world, as several systems read perk levels and modifiers on every tick. */
const Lookups = defineScratch(() => ({
  levels: undefined as Store | undefined,
  modifiers: new Map<Attribute, Perk[]>(),
}));

function levelsOf(world: World): Store {
  return (world.resource(Lookups).levels ??= world.store(levelsComponent(perksOf(world))));
}

/** The player's level of a perk: 0 if the player lacks it, or if this version doesn't offer it. */
export function perkLevel(world: World, id: string): number {
  return levelsOf(world)[id]?.[world.player] ?? 0;
}

export function setPerkLevel(world: World, id: string, level: number): void {
  levelsOf(world)[id][world.player] = level;
}

export function grantPerk(world: World, { id, levels }: Perk): void {
  setPerkLevel(world, id, Math.min(perkLevel(world, id) + 1, levels));
}

export function heldPerks(world: World): Perk[] {
  return perksOf(world).filter(({ id }) => perkLevel(world, id) > 0);
}

/** The value of an attribute, from `base`, after the player's perks have modified it. */
export function withPerks(world: World, attribute: Attribute, base: number): number {
  const { modifiers } = world.resource(Lookups);
  const perks =
    modifiers.get(attribute) ?? perksOf(world).filter((perk) => perk.modifiers?.[attribute]);
  modifiers.set(attribute, perks);
  let value = base;
  for (const perk of perks) {
    const level = perkLevel(world, perk.id);
    if (level > 0) value = perk.modifiers?.[attribute]?.(value, level, world.rules) ?? value;
  }
  return value;
}

/** A system for each perk that reacts to events. */
export function perkSystems(perks: readonly Perk[]): System[] {
  const duplicate = perks.find(({ id }, i) => perks.findIndex((other) => other.id === id) !== i);
  if (duplicate) throw new ArcadeError(`Two perks have the id ${quote(duplicate.id)}.`);
  const inOrder = perks.toSorted((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
  return inOrder.flatMap(({ id, on }) => (on ? reactions(id, on) : []));
}

function reactions(id: string, on: NonNullable<Perk['on']>): System {
  return defineSystem({
    name: `${id}-perk`,
    run(world) {
      const level = perkLevel(world, id);
      if (level === 0 || world.status !== 'playing') return;
      for (const type in on) {
        for (const event of world.events.of(type)) on[type](world, event, level);
      }
    },
  });
}
