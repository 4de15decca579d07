import { Collider, Lifetime, Steered } from '#components/index';
import { Breaker, Chain, Loot, Threat, Wingman } from '#components/overdrive';
import { Momentum } from '#components/platformer';
import { defineQuery, Identity, length, Velocity, type Entity, type World } from '#engine';
import { isFullyCharged } from '#systems/overdrive/charge';
import { attractionRange, type AttractionSettings } from '#systems/overdrive/loot';
import type { OverdriveWorld } from '#systems/overdrive/rules';
import { canHarm } from '#systems/overdrive/threats';
import { distanceTo, positionOf } from '#systems/positions';

// How to tell, from one tick's events and state, that a perk at level 1 has made a difference.

/** What the three games' rules call the same things. */
interface Rules {
  readonly attraction: AttractionSettings;
  readonly afterglow: { readonly ticksPerLevel: number };
  readonly drops: { readonly richKind: string };
  readonly rocket?: { readonly radius: number; readonly speed: number };
  readonly ship?: Rules['rocket'];
  readonly player?: { readonly radius: number; readonly topSpeed: number };
  readonly dash?: { readonly speed: number; readonly ticks: number };
  readonly acorn?: { readonly ticks: number };
  readonly gun?: { readonly range: number; readonly speed: number };
}

type GameWorld = OverdriveWorld & World<Rules>;
type Acted = (world: GameWorld) => boolean;

const LOOT = defineQuery(Loot);
const ROUND_THREATS = defineQuery(Threat, Collider);
const TIMED = defineQuery(Lifetime);
const WINGMEN = defineQuery(Wingman);
const BREAKERS = defineQuery(Breaker);

const all =
  (...types: string[]): Acted =>
  ({ events }) =>
    types.every((type) => events.has(type));

const distanceToPlayer = (world: World, entity: Entity): number =>
  distanceTo(world, entity, positionOf(world, world.player));

const ageOf = (world: World, entity: Entity): number =>
  world.tick - world.store(Identity).bornAt[entity];

/** A dash is longer than it would be, or a shot has flown for longer. */
const hasReachedFurther: Acted = (world) => {
  const { dash, acorn, gun } = world.rules;
  if (dash) return world.events.of('dashed').some(({ amount }) => amount > dash.speed * dash.ticks);
  const usualTicks = acorn?.ticks ?? Math.ceil(gun!.range / gun!.speed);
  return world
    .query(TIMED)
    .some(
      (shot) => /^(acorn|laser)$/.test(world.kindOf(shot)) && ageOf(world, shot) === usualTicks + 1,
    );
};

/** A threat that would have hit a player of the usual size has not. */
const hasSlippedBy: Acted = (world) => {
  const { rocket, ship, player } = world.rules;
  const { radius } = world.store(Collider);
  return world.query(ROUND_THREATS).some((threat) => {
    const gap = distanceToPlayer(world, threat) - radius[threat];
    return (
      gap > radius[world.player] &&
      gap < (rocket ?? ship ?? player)!.radius &&
      canHarm(world, threat)
    );
  });
};

const isFaster: Acted = (world) => {
  const { rocket, ship, player } = world.rules;
  const { x, y } = world.store(Velocity);
  if (world.has(world.player, Momentum)) return Math.abs(x[world.player]) > player!.topSpeed;
  const speed = Math.min(
    length(x[world.player], y[world.player]),
    world.store(Steered).speed[world.player],
  );
  return speed > 1.01 * (rocket ?? ship)!.speed;
};

const PERK_ACTS: Readonly<Partial<Record<string, Acted>>> = {
  magnet(world) {
    const { attraction } = world.rules;
    const range = attractionRange(world, world.player, attraction);
    return world.query(LOOT).some((piece) => {
      const distance = distanceToPlayer(world, piece);
      return distance > attraction.range && distance < range;
    });
  },
  wingman: (world) =>
    world
      .query(WINGMEN)
      .some(
        (one) => world.store(Wingman).readyAt[one] === world.tick + world.rules.wingman.restTicks,
      ),
  shield: all('shieldLost'),
  afterglow(world) {
    // Without the perk, the chain would have dropped by now.
    const left = world.store(Chain).ticksLeft[world.player];
    return world.stats.chain > 1 && left < world.rules.afterglow.ticksPerLevel;
  },
  recharge: all('charged'),
  twinTank: ({ events }) => events.of('charged').some(({ amount }) => amount > 1),
  reach: hasReachedFurther,
  blast: all('smashed', 'burst', 'shattered'),
  arc: all('zapped'),
  payback: ({ events }) =>
    (events.has('hit') || events.has('shieldLost')) &&
    (events.has('shattered') || events.has('spilled')),
  slim: hasSlippedBy,
  prospector: ({ events, rules }) =>
    events.of('collected').some(({ kind }) => kind === rules.drops.richKind),
  mender: ({ events }) =>
    events.has('healed') && !events.of('collected').some(({ kind }) => kind === 'heart'),
  booster: isFaster,
  daredevil: ({ events }) => events.of('scored').some(({ amount }) => amount > 0),
  static: all('sparked'),
  coinGun: all('sparked'),
  bounty: all('marked'),
  rampage: all('rampaged'),
  harvest: (world) =>
    world.events.has('collected') &&
    (world.rules.gun !== undefined || !isFullyCharged(world, world.player)),
  afterburn(world) {
    const { readyAt, restTicks } = world.store(Breaker);
    return world
      .query(BREAKERS)
      .some((one) => world.kindOf(one) === 'flame' && readyAt[one] === world.tick + restTicks[one]);
  },
  ricochet: all('ricocheted'),
  riposte: (world) =>
    world.events.has('rolled') &&
    world.query(TIMED).some((shot) => world.kindOf(shot) === 'missile' && ageOf(world, shot) === 0),
};

/** Whether the perk has acted in this tick. A perk that is not listed above never counts as acting. */
export const hasActed = (world: World, perk: string): boolean =>
  PERK_ACTS[perk]?.(world as GameWorld) ?? false;
