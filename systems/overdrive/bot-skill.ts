import { ArcadeError, scramble } from '#engine';
import type { Bot, EntityState, Input, RunState, Skill } from '#engine';
import type { Attribute, PerkRules } from './perk.ts';

/** `lateTicks` is the reaction time, and `error` multiplies the errors in what the bot sees. */
const SKILL_LEVELS: Readonly<Record<Skill, { lateTicks: number; error: number }>> = {
  novice: { lateTicks: 18, error: 2 },
  regular: { lateTicks: 14, error: 1 },
  expert: { lateTicks: 8, error: 1 },
};

/** A bot decides this often, and holds its keys in between. */
export const HOLD_TICKS = 5;
/** An error stays the same for this long, so that it doesn't average out over several decisions. */
const ERROR_TICKS = 30;

/** The regular bot's largest errors: `place` in world units, and `velocity` as a share of the speed. */
export interface Errors {
  readonly place: number;
  readonly velocity: number;
  /** In 3D, the error in sideways speed, as a share of the speed toward the camera. */
  readonly headOn?: number;
}

/** About as accurate as a person at a glance. */
export const PLAIN_ERRORS: Errors = { place: 7, velocity: 0.12 };

/** A number from `state()`, which an entity may lack. */
export const numberOr = (value: number | string | undefined, otherwise = 0): number =>
  typeof value === 'number' ? value : otherwise;

/** The levels of the perks in a player's `build`, by id. */
export function levelsIn({ build }: EntityState): Partial<Record<string, number>> {
  const pairs = build ? String(build).split(',') : [];
  return Object.fromEntries(pairs.map((pair) => pair.split(':')).map(([id, n]) => [id, Number(n)]));
}

/** The value of an attribute for the player that a bot sees, by their pilot and perks. */
export function expectedWithPerks(
  rules: PerkRules,
  player: EntityState,
  attribute: Attribute,
  base: number,
): number {
  const pilot = rules.pilots.find(({ id }) => id === player.pilot);
  let value = pilot?.modifiers[attribute]?.(base, 1, rules) ?? base;
  for (const { id, modifiers } of rules.perks) {
    const modify = modifiers?.[attribute];
    const level = modify && String(player.build).includes(id) && levelsIn(player)[id];
    if (level) value = modify(value, level, rules);
  }
  return value;
}

/** The beacon of a partner who is down, once it is lit or nearly so. */
export const beaconIn = ({ entities, tick }: RunState): EntityState | undefined =>
  entities.find(({ kind, readyAt }) => kind === 'beacon' && Number(readyAt) - tick < 30);

/** What a bot has to go on when it decides. */
export interface Sight {
  /** The world a moment ago, with small errors in every place and velocity. */
  readonly state: RunState;
  /** The bot's own, which is first among the entities. */
  readonly player: EntityState;
  /** In a run for two, the other. */
  readonly partner: EntityState | undefined;
  /** The bot's input on each tick since then. */
  readonly pressed: readonly Input[];
}

/** What a bot is made from. */
export interface BotSpec {
  readonly seed: number;
  readonly skill?: Skill;
  readonly seat?: number;
}

/** Two bots on one seed misjudge differently, and have different tastes. */
export const seedOf = ({ seed, seat = 0 }: BotSpec): number => (seed + 0x9e37_79b9 * seat) >>> 0;

/** The entities with this seat's player first, and without the other seat's gates. */
function seenFrom(seat: number, entities: EntityState[]): EntityState[] {
  // The players are spawned first, in the order of their seats.
  const own = entities[seat];
  if (own?.kind !== 'player') throw new ArcadeError(`The run has no player in seat ${seat}.`);
  const isOwn = (one: EntityState): boolean => one.perk === undefined || (one.seat ?? 0) === seat;
  return [own, ...entities.filter((one) => one !== own && isOwn(one))];
}

/** Wraps `decide` in a bot with a person's reaction time, errors of judgement and slow key changes. */
export function playAsPerson(
  spec: BotSpec,
  errorsFor: (entity: EntityState) => Errors,
  decide: (sight: Sight) => Input,
): Bot {
  const { lateTicks, error } = SKILL_LEVELS[spec.skill ?? 'regular'];
  const seed = seedOf(spec);
  const seen: RunState[] = [];
  const pressed: Input[] = [];
  let held: Input = { x: 0, y: 0 };
  let calls = 0;

  /** A repeatable number from `-error` to `error`. */
  const noise = (key: number): number => (error * scramble(key)) / 0x8000_0000;
  const misjudge = (entity: EntityState, tick: number): EntityState => {
    const errors = errorsFor(entity);
    const period = Math.floor((tick + 7 * entity.id) / ERROR_TICKS);
    const key = scramble(scramble(scramble(seed) + entity.id) + period);
    const speedFactor = 1 + errors.velocity * noise(key + 1);
    const sideways = errors.velocity * noise(key + 2);
    const judged = { ...entity };
    judged.x += errors.place * noise(key + 3);
    judged.y += errors.place * noise(key + 4);
    judged.vx = entity.vx * speedFactor - entity.vy * sideways;
    judged.vy = entity.vy * speedFactor + entity.vx * sideways;
    judged.vz *= speedFactor;
    if (errors.headOn) {
      judged.vx += errors.headOn * entity.vz * noise(key + 5);
      judged.vy += errors.headOn * entity.vz * noise(key + 6);
    }
    return judged;
  };

  return (state) => {
    if (calls % HOLD_TICKS === 0) {
      const entities = seenFrom(spec.seat ?? 0, state.entities).map((entity) =>
        misjudge(entity, state.tick),
      );
      seen.push({ ...state, stats: { ...state.stats }, entities });
    }
    if (calls >= lateTicks && (calls - lateTicks) % HOLD_TICKS === 0) {
      const earlier = seen.shift() as RunState;
      const [player, next] = earlier.entities;
      const partner = next?.seat === undefined || next.kind !== 'player' ? undefined : next;
      held = decide({ state: earlier, player, partner, pressed });
    }
    calls++;
    if (pressed.push(held) > lateTicks) pressed.shift();
    return { ...held };
  };
}
