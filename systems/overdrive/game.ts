import { Score } from '#components/index';
import { Chain, Charge, Hearts, Stage } from '#components/overdrive';
import { defineGame, deriveGame, stat } from '#engine';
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
import { drops, type DropSettings } from './loot.ts';
import { perkComponents, perkSystems, type PerkRules } from './perk.ts';
import type { OverdriveRules, OverdriveStats } from './rules.ts';
import { nextStage } from './stages.ts';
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
  world.attach(player, Hearts, { count: atStart, most });
  world.attach(player, Charge, { stored: rechargeTicks, perUse: rechargeTicks });
  const others: Component[] = [Score, Chain, ...perkComponents(world.rules.perks)];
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
  return defineGame(enemies.reduce((game, enemy) => deriveGame(game, enemy), base).spec);
}

/** The systems for what the player and its wingmen have touched: threats and gates. */
export function playerContacts(rules: OverdriveRules, afterGate = nextStage): System[] {
  return [wingmen(rules.wingman), gates(afterGate), hearts(rules.hearts)];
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
    ...perkSystems(rules.perks),
    recharge(rules.rechargeBonuses),
    drops(rules.drops),
  ];
}
