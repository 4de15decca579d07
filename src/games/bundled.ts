import type { GameDefinition } from '../engine/game.ts';
import { asteroids } from './asteroids/index.ts';
import { jump } from './jump/index.ts';
import { space } from './space/index.ts';
import { swarm } from './swarm/index.ts';

// The rules that are small enough to be in Home's download.

/** They run as games do, but nobody plays them. */
export const tools: readonly GameDefinition[] = [swarm];

/** Every released version of each game's rules, the newest last, so that old replays still play. */
export const bundledGames: readonly GameDefinition[] = [
  // The package promises that these three come first.
  asteroids,
  jump,
  space,
];
