import { unknownName } from '../engine/errors.ts';
import type { GameDefinition } from '../engine/game.ts';
import { parseReplay, type PlayableReplay } from '../engine/replay/parse.ts';
import { asteroids } from './asteroids/index.ts';
import { jump } from './jump/index.ts';
import { space } from './space/index.ts';
import { swarm } from './swarm/index.ts';

/** Every released version of each game's rules, the newest last, so that old replays still play. */
const games: readonly GameDefinition[] = [asteroids, jump, space];

/** They run as games do, but nobody plays them. */
const tools: readonly GameDefinition[] = [swarm];
const everything = [...games, ...tools];

export const gameIds: readonly string[] = Object.freeze([...new Set(games.map(({ id }) => id))]);

/** The game's newest rules. */
export function findGame(id: string): GameDefinition {
  const game = everything.findLast((candidate) => candidate.id === id);
  if (!game) throw unknownName('game', id, [...gameIds, ...tools.map((tool) => tool.id)]);
  return game;
}

export function readReplay(text: string): PlayableReplay {
  return parseReplay(text, everything);
}
