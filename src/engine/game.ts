import { AFunction, check } from './checks.ts';
import type { Component } from './component.ts';
import { ArcadeError, isRecord, quote } from './errors.ts';
import { GameSpecSchema, ScheduleSchema } from './game-checks.ts';
import type { Input } from './input.ts';
import {
  checkOption,
  resolveOptions,
  type OptionsOf,
  type Options,
  type OptionSpecs,
} from './options.ts';
import type { Schedule } from './schedule.ts';
import { playerCountIn } from './seats.ts';
import type { RunState } from './state.ts';
import type { World, WorldSpec } from './world.ts';

/** A computer player: it is given the run's state, and returns the next tick's input. */
export type Bot = (state: RunState) => Input;

export const SKILLS = ['novice', 'regular', 'expert'] as const;
/** How well a bot plays. */
export type Skill = (typeof SKILLS)[number];

/** The worlds, called legs, that a run goes on to after its first, as a Voyage does. */
export interface Legs {
  /** For each later leg, a function that returns its rules, or undefined until they are downloaded. */
  readonly later: readonly (() => GameDefinition | undefined)[];
  /** The player's components that are copied into the next leg's world. */
  readonly carried: readonly Component[];
}

/** What `defineGame` takes. */
export interface GameSpec<W extends World = World> extends WorldSpec<
  W['rules'],
  W['options'],
  W['stats'],
  W
> {
  readonly options: OptionSpecs;
  /** How many can play at once: 1 if left out, or 2. A run's `players` option says how many do. */
  readonly seats?: number;
  /** Whether systems stop while the status is `dying`, apart from those marked `whileFrozen`. */
  readonly freezesWhileDying: boolean;
  /** How many bodies the options ask for. With more bodies, a replay's tick limit is lower. */
  bodyCount?(options: W['options']): number;
  readonly legs?: Legs;
  /** Makes the entities that a run starts with. */
  populate(world: W): void;
  /** The default skill is `regular`. A game with only one bot ignores `skill`. `seat` is 0 or 1. */
  createBot(seed: number, rules: W['rules'], skill?: Skill, seat?: number): Bot;
  schedule(rules: W['rules']): Schedule<W>;
}

/** One version of one game's rules. It is frozen, as replays and records depend on it. */
export interface GameDefinition<W extends World = World> extends Omit<GameSpec<W>, 'schedule'> {
  /** Counts from 1, and goes up whenever the same seed and inputs would give a different run. */
  readonly rulesVersion: number;
  readonly schedule: Schedule<W>;
  readonly spec: GameSpec<W>;
}

/** The part of a definition that menus, links and saved data use, before the rules download. */
export type GameInfo = Pick<
  GameDefinition,
  'id' | 'rulesVersion' | 'options' | 'seats' | 'buttons' | 'bodyCount'
>;

const CAPACITY = { min: 1, max: 10_000_000, initial: 1 };

/** The definitions that this copy of the package made. Each copy numbers components differently. */
const definitions = new WeakSet<object>();

/** Checks and freezes a game's first version. Its world's `rules` and `options` are typed from it. */
export function defineGame<Rules, const Specs extends OptionSpecs>(
  spec: GameSpec<NoInfer<World<Rules, OptionsOf<Specs>>>> & { rules: Rules; options: Specs },
): GameDefinition<World<Rules, OptionsOf<Specs>>>;
/** Checks and freezes a game's first version, for a world whose type is given. */
export function defineGame<W extends World = World>(spec: GameSpec<W>): GameDefinition<W>;
export function defineGame(spec: GameSpec): GameDefinition {
  return makeVersion(spec, 1);
}

/** Builds the schedule from the rules, and checks and freezes both. */
export function makeVersion<W extends World>(
  spec: GameSpec<W>,
  rulesVersion: number,
): GameDefinition<W> {
  check('The game', GameSpecSchema, spec);
  const schedule = spec.schedule(spec.rules);
  check('The schedule', ScheduleSchema, schedule);
  checkOption('capacity', CAPACITY, spec.capacity(resolveOptions(spec.options, {}), spec.rules));
  check('What createBot returns', AFunction, spec.createBot(0, spec.rules, 'regular', 0));
  const definition = deepFreeze({ ...spec, rulesVersion, schedule, spec });
  definitions.add(definition);
  return definition;
}

/** A bot in each seat of a run with these options. */
export function createBots(
  definition: GameDefinition,
  options: Options & { readonly seed: number },
  skill: Skill = 'regular',
): (state: RunState) => Input[] {
  const bots = Array.from({ length: playerCountIn(options) }, (_, seat) =>
    definition.createBot(options.seed, definition.rules, skill, seat),
  );
  // A bot may reuse its input's object.
  return (state) => bots.map((bot) => ({ ...bot(state) }));
}

export function requireDefinition(subject: string, value: unknown): GameDefinition {
  if (definitions.has(value as object)) return value as GameDefinition;
  throw new ArcadeError(
    isRecord(value) && 'spec' in value
      ? `${subject} was not made by this copy of liftoff-arcade: use the one that it imports, with npx.`
      : `${subject} must be what defineGame returns, not ${quote(value)}.`,
  );
}

function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
