import { Random } from '#engine/random';
import { SKILLS, type Bot, type GameDefinition } from '#engine/game';
import type { Input } from '#engine/input';
import type { EntityState } from '#engine/state';
import type { Stats } from '#engine/stats';
import { traitsAt } from './games.ts';
import { LazyState } from './lazy-state.ts';

const places = {
  still: { x: 0, y: 0 },
  'top left': { x: -1, y: -1 },
  'top right': { x: 1, y: -1 },
  'bottom left': { x: -1, y: 1 },
  'bottom right': { x: 1, y: 1 },
};

const buttonPatterns: Record<string, (tick: number) => Input> = {
  '': () => ({}),
  ', buttons held': () => ({ fire: true, alt: true }),
  ', buttons mashed': (tick) => ({ fire: tick % 8 < 4, alt: tick % 8 >= 4 }),
};

const mashing = buttonPatterns[', buttons mashed'];
const COMPASS = [0, 1, 1, 1, 0, -1, -1, -1];

/** Ways to play without looking. Each is made from a seed, and sees only the tick. */
export const lazy: Record<string, (seed: number) => Bot> = {
  ...Object.fromEntries(
    Object.entries(places).flatMap(([place, steering]) =>
      Object.entries(buttonPatterns).map(([pattern, press]) => [
        place + pattern,
        (): Bot =>
          ({ tick }) => ({ ...steering, ...press(tick) }),
      ]),
    ),
  ),
  'circling, buttons mashed':
    () =>
    ({ tick }) => {
      const step = Math.floor(tick / 30);
      return { x: COMPASS[step % 8], y: COMPASS[(step + 2) % 8], ...mashing(tick) };
    },
  'tight circles, buttons timed':
    () =>
    ({ tick }) => {
      const side = 2 * Math.floor((tick + 12) / 25);
      const [x, y] = [COMPASS[(side + 2) % 8], COMPASS[side % 8]];
      return { x, y, fire: tick % 100 < 96, alt: tick % 73 < 3 };
    },
  'every key mashed':
    (seed) =>
    ({ tick }) => {
      const random = new Random(seed, `mash ${Math.floor(tick / 15)}`);
      return { x: random.below(3) - 1, y: random.below(3) - 1, ...mashing(tick) };
    },
};

type Filter = (entities: EntityState[], stats: Stats) => EntityState[];

/** A bot that is shown only what `filter` gives. */
export function filtered(bot: Bot, filter: Filter): Bot {
  return (state) => bot(LazyState.of(state, () => filter(state.entities, state.stats)));
}

/** A skill, a lazy strategy, `coward`, or `staller`: an expert that never exits a stage or harms a boss. */
export function playerNamed(name: string, game: GameDefinition, seed: number, seat = 0): Bot {
  if (name in lazy) return lazy[name](seed);
  const skill = name === 'staller' ? 'expert' : SKILLS.find((one) => one === name);
  const bot = game.createBot(seed, game.rules, skill, seat);
  if (name === 'coward') {
    return filtered(bot, (entities, stats) =>
      traitsAt(game.id, stats).withoutTemptations(entities),
    );
  }
  if (name !== 'staller') return bot;
  return filtered(bot, (entities, stats) =>
    entities
      .filter((one) => one.kind === 'player' || !traitsAt(game.id, stats).isProgress(one))
      .map((one) => (Number(one.opensAt) > 0 ? { ...one, opensAt: Infinity } : one)),
  );
}
