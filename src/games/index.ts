import type { GameDefinition } from '../engine/game.ts';
import { parseReplay, type PlayableReplay } from '../engine/replay/parse.ts';
import type { AsteroidsEvent, AsteroidsOptions } from './asteroids/rules.ts';
import { asteroidsOverdrive } from './asteroids-overdrive/index.ts';
import type { BeltEvent } from './asteroids-overdrive/rules.ts';
import { bundledGames, tools } from './bundled.ts';
import type { JumpEvent } from './jump/rules.ts';
import { jumpOverdrive } from './jump-overdrive/index.ts';
import type { TowerEvent } from './jump-overdrive/rules.ts';
import type { SpaceEvent } from './space/rules.ts';
import { spaceOverdrive } from './space-overdrive/index.ts';
import type { SortieEvent } from './space-overdrive/rules.ts';
import type { SwarmOptions } from './swarm/rules.ts';
import { findIn, idsOf } from './versions.ts';
import { assault } from './voyage/assault.ts';
import { crossing } from './voyage/crossing.ts';
import { defineVoyage } from './voyage/index.ts';
import type { VoyageOptions } from './voyage/outline.ts';
import type { VoyageEvent } from './voyage/rules.ts';

// Every game's rules at once, for the package and its command. The site goes by `catalogue.ts`.

const games: readonly GameDefinition[] = [
  ...bundledGames,
  asteroidsOverdrive,
  jumpOverdrive,
  spaceOverdrive,
  defineVoyage({ crossing, assault }),
];

export const definitions: readonly GameDefinition[] = [...games, ...tools];

export type EventType =
  | AsteroidsEvent
  | JumpEvent
  | SpaceEvent
  | BeltEvent
  | TowerEvent
  | SortieEvent
  | VoyageEvent;
export type GameOptions = Partial<AsteroidsOptions & SwarmOptions & VoyageOptions>;

export const gameIds: readonly string[] = Object.freeze(idsOf(games));

/** That version of the game's rules, or with none given, the newest. */
export function findGame(id: string, rulesVersion?: number): GameDefinition {
  return findIn(definitions, id, rulesVersion);
}

/** `own` is an outsider's game, which the replay must then be of. */
export function readReplay(text: string, own?: GameDefinition): PlayableReplay {
  return parseReplay(text, own ? [own] : definitions);
}
