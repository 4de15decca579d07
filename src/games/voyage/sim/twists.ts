import { Chain, Hearts } from '#components/overdrive';
import { defineSystem, legOf, Random, type GameEvent, type World } from '#engine';
import { raiseShield } from '#systems/overdrive/hearts';
import { grantPerk, heldPerks, perkLevel, perksOf, setPerkLevel } from '#systems/overdrive/perk';
import type { TwistName } from './options.ts';

/** A change to the rules of a whole run. A twist never changes what the stages spawn. */
interface Twist {
  /** What the run starts with. */
  readonly hearts?: { readonly count: number; readonly most: number };
  readonly perks?: Readonly<Record<string, number>>;
  readonly on?: Readonly<Record<string, (world: World, event: Readonly<GameEvent>) => void>>;
  eachTick?(this: void, world: World): void;
}

/** Grants a random perk, which depends only on the seed and the stage. */
function grantRandomPerk(world: World, stage: number): void {
  // The Shield perk raises its shield only when taken from a gate, so it is left out.
  const perks = perksOf(world).filter(({ id }) => id !== 'shield');
  grantPerk(world, perks[new Random(world.seed, `roulette ${stage}`).below(perks.length)]);
}

function losePerk(world: World): void {
  const held = heldPerks(world);
  if (held.length === 0) return;
  const { id } = held[world.random('roulette').below(held.length)];
  setPerkLevel(world, id, perkLevel(world, id) - 1);
}

function holdChain(world: World): void {
  const { ticksLeft, holdTicks } = world.store(Chain);
  ticksLeft[world.player] = holdTicks[world.player];
}

/** The numbers in `perks` are levels. */
const BY_NAME: Readonly<Record<TwistName, Twist>> = {
  fireworks: { perks: { blast: 2, arc: 2, payback: 1 } },
  glass: { hearts: { count: 1, most: 1 }, on: { stageBegan: (world) => raiseShield(world) } },
  treasure: { perks: { magnet: 3, prospector: 3 } },
  roulette: {
    on: { stageBegan: (world, { amount }) => grantRandomPerk(world, amount), hit: losePerk },
  },
  turbo: { perks: { booster: 2, slim: 2 } },
  scavenger: { hearts: { count: 1, most: 5 }, perks: { mender: 3 } },
  unbroken: { eachTick: holdChain },
  overcharged: { hearts: { count: 2, most: 2 }, perks: { recharge: 3, twinTank: 2, reach: 1 } },
};

const twistOf = ({ options }: World): Twist | undefined => BY_NAME[options.twist as TwistName];

/** Applies the twist that the run's `twist` option names, if it has that option. */
export const twists = defineSystem({
  name: 'twists',
  setup(world) {
    const twist = twistOf(world);
    if (!twist || legOf(world).number > 1) return;
    if (twist.hearts) world.attach(world.player, Hearts, twist.hearts);
    for (const [id, level] of Object.entries(twist.perks ?? {})) setPerkLevel(world, id, level);
  },
  run(world) {
    const twist = twistOf(world);
    if (!twist || world.status !== 'playing') return;
    for (const type in twist.on) {
      for (const event of world.events.of(type)) twist.on[type](world, event);
    }
    twist.eachTick?.(world);
  },
});
