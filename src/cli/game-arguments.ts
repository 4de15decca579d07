import { gameIds, type RunOptions } from '../index.ts';
import { readInteger, type Arguments, type Flags } from './arguments.ts';
import { UsageError } from './usage-error.ts';

export const maxUint32 = 0xffff_ffff;

export const gameFlags: Flags = {
  seed: { value: 'N', help: 'Seed of the run (default 0)' },
  difficulty: { value: 'D', help: 'easy, medium (default) or hard' },
};

export function readGame(
  { values, positionals: [game] }: Arguments,
  verb: string,
): { game: string; options: RunOptions & { seed: number } } {
  if (game === undefined) throw new UsageError(`Name a game to ${verb}: ${gameIds.join(', ')}.`);
  const seed = readInteger(values, 'seed', maxUint32) ?? 0;
  // The simulation checks the value, and names it in its error.
  const difficulty = values.get('difficulty') as RunOptions['difficulty'];
  return { game, options: { seed, difficulty } };
}
