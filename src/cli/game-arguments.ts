import type { GameDefinition } from '../engine/game.ts';
import { findGame } from '../games/index.ts';
import { swarmRules } from '../games/swarm/rules.ts';
import { gameIds, type RunOptions } from '../index.ts';
import { readInteger, type Arguments, type Flags, type Values } from './arguments.ts';
import { UsageError } from './usage-error.ts';

export const maxUint32 = 0xffff_ffff;

const bodies = swarmRules.count;

export const gameFlags: Flags = {
  seed: { value: 'N', help: 'Seed of the run (default 0)' },
  difficulty: { value: 'D', help: 'easy, medium (default) or hard' },
  count: { value: 'N', help: `Bodies in swarm (default ${bodies.initial}, at most ${bodies.max})` },
};

export function readGame(
  { values, positionals: [id] }: Arguments,
  verb: string,
): { game: GameDefinition; options: RunOptions & { seed: number } } {
  if (id === undefined) throw new UsageError(`Name a game to ${verb}: ${gameIds.join(', ')}.`);
  const game = findGame(id);
  const seed = readInteger(values, 'seed', maxUint32) ?? 0;
  // The simulation checks the value, and names it in its error.
  const difficulty = values.get('difficulty') as RunOptions['difficulty'];
  return { game, options: { seed, difficulty, count: readCount(values, game) } };
}

function readCount(values: Values, game: GameDefinition): number | undefined {
  if ('count' in game.options) {
    return readInteger(values, 'count', bodies.max, bodies.min) ?? bodies.initial;
  }
  if (values.has('count')) throw new UsageError(`--count is for swarm, not ${game.id}.`);
  return undefined;
}

/** A default tick count, cut so that a crowd of any size makes about `bodyTicks` of work. */
export function affordableTicks(ticks: number, bodyTicks: number, { count }: RunOptions): number {
  return count ? Math.min(ticks, Math.ceil(bodyTicks / count)) : ticks;
}
