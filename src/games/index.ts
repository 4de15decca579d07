import { unknownName } from '../engine/errors.ts';
import type { GameDefinition } from '../engine/game.ts';
import { asteroids } from './asteroids/index.ts';
import { jump } from './jump/index.ts';
import { space } from './space/index.ts';

const games: readonly GameDefinition[] = [asteroids, jump, space];

export const gameIds: readonly string[] = Object.freeze(games.map((game) => game.id));

export function findGame(id: string): GameDefinition {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw unknownName('game', id, gameIds);
  return game;
}
