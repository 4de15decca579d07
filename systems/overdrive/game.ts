import { Score } from '#components/index';
import { Chain, Charge, Hearts, Pilot, Stage } from '#components/overdrive';
import {
  codeOf,
  defineGame,
  deriveGameFromParts,
  optionForSeat,
  Position,
  stat,
  sumStat,
} from '#engine';
import type { Changes, GameDefinition, GameSpec, StatTable, System, World } from '#engine';
import { chain, type ChainSettings } from './chain.ts';
import { recharge } from './charge.ts';
import { gates } from './gates.ts';
import { hearts } from './hearts.ts';
import { heatOf } from './heat.ts';
import { drops, type DropSettings } from './loot.ts';
import { perkSystems } from './perk-systems.ts';
import { perkComponents, type PerkRules } from './perk.ts';
import { DEFAULT_PILOT } from './pilots.ts';
import type { OverdriveRules, OverdriveStats } from './rules.ts';
import { wingmanPrefab, wingmen, type WingmanRules } from './wingmen.ts';

const overdriveStats: StatTable<OverdriveStats> = {
  score: stat(Score, 'points'),
  hearts: sumStat(Hearts, 'count'),
  chain: stat(Chain, 'level'),
  stage: stat(Stage, 'number'),
};

/**
 * Makes each seat's player, side by side, with its special move charged. Seat 0's also holds what
 * they share, such as the score.
 */
export function spawnPlayers(world: World<OverdriveRules>, rechargeTicks: number): void {
  const {
    hearts: { atStart, most },
    coop,
  } = world.rules;
  for (let seat = 0; seat < world.playerCount; seat++) {
    const player = world.spawn('player');
    const pilot = String(world.options[optionForSeat('pilot', seat)] ?? DEFAULT_PILOT);
    const offset = coop.startApart * (seat - (world.playerCount - 1) / 2);
    world.place(player, { x: world.store(Position).x[player] + offset });
    world.attach(player, Hearts, { count: atStart - heatOf(world).heartsFewer, most });
    world.attach(player, Pilot, { id: codeOf(pilot) });
    world.attach(player, Charge, { stored: rechargeTicks, perUse: rechargeTicks });
    for (const component of perkComponents(world.rules)) world.attach(player, component);
  }
  world.attach(world.player, Score);
  world.attach(world.player, Chain);
}

type FilledIn = 'options' | 'freezesWhileDying' | 'stats';

interface OverdriveSpec<W extends World> extends Omit<GameSpec<W>, FilledIn> {
  /** The stats that only this game has. */
  readonly moreStats?: Omit<GameSpec<W>['stats'], keyof OverdriveStats>;
  /** Each enemy is a `Changes` object, the same as a later rules version would export. */
  readonly enemies: readonly Changes<W>[];
}

/** Version 1 of an Overdrive game. */
export function defineOverdriveGame<W extends World<WingmanRules>>({
  enemies,
  moreStats,
  ...spec
}: OverdriveSpec<W>): GameDefinition<W> {
  const kinds = { ...spec.kinds, wingman: wingmanPrefab };
  const stats = { ...overdriveStats, ...moreStats } as GameSpec<W>['stats'];
  const base = defineGame<W>({ ...spec, kinds, stats, options: {}, freezesWhileDying: true });
  return defineGame(deriveGameFromParts(base, enemies).spec);
}

/** The systems for what the player and its wingmen have touched: threats and gates. */
export function playerContacts(rules: OverdriveRules): System[] {
  return [wingmen(rules.wingman), gates, hearts(rules.hearts)];
}

interface RewardRules extends PerkRules {
  readonly chain: ChainSettings;
  readonly rechargeBonuses: Readonly<Record<string, number>>;
  readonly drops: DropSettings;
}

/** The systems that turn the tick's events into chain, perk effects, charge and loot. */
export function rewards<W extends World>(
  rules: RewardRules,
  ...afterChain: System<W>[]
): System<W>[] {
  return [
    chain(rules.chain),
    ...afterChain,
    ...perkSystems(rules),
    recharge(rules.rechargeBonuses),
    drops(rules.drops),
  ];
}
