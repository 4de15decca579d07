import { unknownName } from '../engine/errors.ts';
import type { GameDefinition } from '../engine/game.ts';
import { parseReplay, type PlayableReplay } from '../engine/replay/parse.ts';
import { asteroids } from './asteroids/index.ts';
import { jump } from './jump/index.ts';
import { space } from './space/index.ts';

/** Every released version of each game's rules, the newest last, so that old replays still play. */
const games: readonly GameDefinition[] = [asteroids, jump, space];

export const gameIds: readonly string[] = Object.freeze([...new Set(games.map(({ id }) => id))]);

/** The game's newest rules. */
export function findGame(id: string): GameDefinition {
  const game = games.findLast((candidate) => candidate.id === id);
  if (!game) throw unknownName('game', id, gameIds);
  return game;
}

export function readReplay(text: string): PlayableReplay {
  return parseReplay(text, games);
}
