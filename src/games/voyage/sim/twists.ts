import { Chain, Hearts } from '#components/overdrive';
import { legOf, Random, type Entity, type GameEvent, type World } from '#engine';
import { raiseShield } from '#systems/overdrive/hearts';
import {
  grantPerk,
  heldPerks,
  perkLevel,
  perksOf,
  setPerkLevel,
  type Perk,
} from '#systems/overdrive/perk';
import { definePerEntitySystem } from '#systems/per-entity';
import type { TwistName } from './options.ts';

/** A change to the rules of a whole run. A twist never changes what the stages spawn. */
interface Twist {
  /** What the run starts with. */
  readonly hearts?: { readonly count: number; readonly most: number };
  readonly perks?: Readonly<Record<string, number>>;
  readonly on?: Readonly<Record<string, Reaction>>;
  eachTick?(this: void, world: World, player: Entity): void;
}

type Reaction = (world: World, player: Entity, event: Readonly<GameEvent>) => void;

/** Grants one of the perks that `choicesFor` gives. Which one depends on the seed and the stage. */
export function grantRandomPerk(choicesFor: (world: World, player: Entity) => Perk[]): Reaction {
  return (world, player, { amount: stage }) => {
    const perks = choicesFor(world, player);
    const perk = perks.at(new Random(world.seed, `roulette ${stage}`).below(perks.length));
    if (perk) grantPerk(world, player, perk);
  };
}

/** The Shield perk raises its shield only when taken from a gate, so it is left out. */
const allButShield = (world: World): Perk[] => perksOf(world).filter(({ id }) => id !== 'shield');

function losePerk(world: World, player: Entity): void {
  const held = heldPerks(world, player);
  if (held.length === 0) return;
  const { id } = held[world.random('roulette').below(held.length)];
  setPerkLevel(world, player, id, perkLevel(world, player, id) - 1);
}

function holdChain(world: World): void {
  const holder = world.holderOf(Chain);
  const { ticksLeft, holdTicks } = world.store(Chain);
  ticksLeft[holder] = holdTicks[holder];
}

type TwistRules = Readonly<Record<TwistName, Twist>>;

/** The numbers in `perks` are levels. */
export const TWIST_RULES: TwistRules = {
  fireworks: { perks: { blast: 2, arc: 2, payback: 1 } },
  glass: {
    hearts: { count: 1, most: 1 },
    on: { stageBegan: (world, player) => raiseShield(world, player) },
  },
  treasure: { perks: { magnet: 3, prospector: 3 } },
  roulette: {
    on: { stageBegan: grantRandomPerk(allButShield), hit: losePerk },
  },
  turbo: { perks: { booster: 2, slim: 2 } },
  scavenger: { hearts: { count: 1, most: 5 }, perks: { mender: 3 } },
  unbroken: { eachTick: holdChain },
  overcharged: { hearts: { count: 2, most: 2 }, perks: { recharge: 3, twinTank: 2, reach: 1 } },
};

const twistOf = ({ options, rules }: World): Twist | undefined =>
  (rules as { twists: TwistRules }).twists[options.twist as TwistName];

/** Applies the twist that the run's `twist` option names, if it has that option. */
export const twists = definePerEntitySystem({
  name: 'twists',
  query: [Hearts],
  setup(world) {
    const twist = twistOf(world);
    if (!twist || legOf(world).number > 1) return;
    for (const player of world.players) {
      if (twist.hearts) world.attach(player, Hearts, twist.hearts);
      for (const [id, level] of Object.entries(twist.perks ?? {})) {
        setPerkLevel(world, player, id, level);
      }
    }
  },
  runFor(world, player) {
    const twist = twistOf(world);
    if (!twist || world.status !== 'playing') return;
    for (const type in twist.on) {
      for (const event of world.eventsFor(player, type)) twist.on[type](world, player, event);
    }
    twist.eachTick?.(world, player);
  },
});
