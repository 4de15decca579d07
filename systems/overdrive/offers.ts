import { Random, type Entity, type World } from '#engine';
import { completedBy } from './evolution.ts';
import { heatOf } from './heat.ts';
import { heldPerks, perkLevel, perkRulesOf, perksOf, type Perk } from './perk.ts';

export interface OfferRules {
  /** The perks of an offer, from left to right. `offerIndex` tells a run's offers apart. */
  readonly deal: (world: World, player: Entity, offerIndex: number) => Perk[];
  /** The ids of perks that are not offered, as a later leg of the run would have no use for them. */
  readonly withheld: readonly string[];
  /** What follows from taking a gate. */
  readonly afterGate: (world: World) => void;
}

export const offerRulesOf = (world: World): OfferRules =>
  (world.rules as { offers: OfferRules }).offers;

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const remaining = [...items];
  return items.map(() => remaining.splice(random.below(remaining.length), 1)[0]);
}

/** Offers two perks, whatever the player holds. Every perk is offered before any repeats. */
export const dealPair: OfferRules['deal'] = (world, _player, offerIndex) => {
  const perks = perksOf(world);
  const pairCount = Math.ceil(perks.length / 2);
  const pack = shuffled(
    perks,
    new Random(world.seed, `perk pack ${Math.floor(offerIndex / pairCount)}`),
  );
  const first = 2 * (offerIndex % pairCount);
  // With an odd number of perks, the last is paired with the first.
  return [pack[first], pack[(first + 1) % pack.length]];
};

const GATE_COUNT = 3;
/** The most different perks that a player can hold. */
export const MOST_PERKS = 5;

/** The perks that the player has room for, and a use for. */
export function usefulPerks(world: World, player: Entity): Perk[] {
  const hasRoom = heldPerks(world, player).length < MOST_PERKS;
  return perksOf(world).filter(({ id, levels, canAct }) => {
    const level = perkLevel(world, player, id);
    if (level >= levels || (level === 0 && !hasRoom)) return false;
    return !offerRulesOf(world).withheld.includes(id) && (canAct?.(world, player) ?? true);
  });
}

/** Offers three useful perks. One completes an evolution, or failing that, raises a held perk. */
export const dealForBuild: OfferRules['deal'] = (world, player, offerIndex) => {
  const rules = perkRulesOf(world);
  const seat = world.seatOf(player);
  const random = new Random(world.seed, `offer ${offerIndex}${seat ? ` for seat ${seat}` : ''}`);
  const levelOf = (id: string): number => perkLevel(world, player, id);
  const useful = shuffled(usefulPerks(world, player), random);
  const promised =
    useful.find(({ id }) => completedBy(rules, levelOf, id)) ??
    useful.find(({ id }) => levelOf(id) > 0);
  const supplies = shuffled(rules.supplies, random);
  const candidates = new Set([...(promised ? [promised] : []), ...useful, ...supplies]);
  return shuffled([...candidates].slice(0, GATE_COUNT - heatOf(world).gatesFewer), random);
};
