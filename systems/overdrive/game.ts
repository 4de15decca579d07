import { Score } from '#components/index';
import { Chain, Charge, Hearts, Pilot, Stage } from '#components/overdrive';
import { codeOf, defineGame, deriveGameFromParts, stat } from '#engine';
import type {
  Changes,
  Component,
  GameDefinition,
  GameSpec,
  StatTable,
  System,
  World,
} from '#engine';
import { chain, type ChainSettings } from './chain.ts';
import { recharge } from './charge.ts';
import { gates } from './gates.ts';
import { hearts } from './hearts.ts';
import { heatOf } from './heat.ts';
import { drops, type DropSettings } from './loot.ts';
import { perkComponents, perkSystems, type PerkRules } from './perk.ts';
import { DEFAULT_PILOT } from './pilots.ts';
import type { OverdriveRules, OverdriveStats } from './rules.ts';
import { wingmanPrefab, wingmen, type WingmanRules } from './wingmen.ts';

const overdriveStats: StatTable<OverdriveStats> = {
  score: stat(Score, 'points'),
  hearts: stat(Hearts, 'count'),
  chain: stat(Chain, 'level'),
  stage: stat(Stage, 'number'),
};

/** Makes the player, which holds the run's stats. Its special move starts charged. */
export function spawnPlayer(world: World<OverdriveRules>, rechargeTicks: number): void {
  const { atStart, most } = world.rules.hearts;
  const player = world.spawn('player');
  world.attach(player, Hearts, { count: atStart - heatOf(world).heartsFewer, most });
  world.attach(player, Pilot, { id: codeOf(String(world.options.pilot ?? DEFAULT_PILOT)) });
  world.attach(player, Charge, { stored: rechargeTicks, perUse: rechargeTicks });
  const others: Component[] = [Score, Chain, ...perkComponents(world.rules)];
  for (const component of others) world.attach(player, component);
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
