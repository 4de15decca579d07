import { byPlaceOnHome, defineVersions, findIn, parseReplay } from '#engine';
import type { GameDefinition, GameVersions, PlayableReplay } from '#engine';
import type { BuildOptions } from '#systems/overdrive/builds';
import * as list from './list.ts';

// Every game's rules, for the package and its command. The site loads rules through manifests.

const games = Object.values<GameVersions>(list).sort(byPlaceOnHome);

export const definitions: readonly GameDefinition[] = games.flatMap(defineVersions);

/** The id of each of the arcade's games, in the order of Home. */
export const gameIds: readonly string[] = Object.freeze(
  games.filter(({ isTool }) => !isTool).map(({ v1 }) => v1.id),
);

type Listed = (typeof list)[keyof typeof list];
type OptionsOf<Game> = Game extends { readonly v1: GameDefinition<infer W> }
  ? string extends keyof W['options']
    ? never
    : (options: W['options']) => void
  : never;

/** The events of the games whose `versions.ts` exports them as `events`. */
export type EventType = Extract<Listed, { events: unknown }>['events'][number];
/** The options of all games together. Inferring from a parameter turns a union into an intersection. */
export type GameOptions = [OptionsOf<Listed>] extends [(options: infer All) => void]
  ? Partial<All & BuildOptions>
  : never;

/** That version of the game's rules, or with none given, the newest. */
export function findGame(id: string, rulesVersion?: number): GameDefinition {
  return findIn(definitions, id, rulesVersion);
}

/** Parses a replay. If `customGame`, a user's own game, is given, the replay must be of that game. */
export function readReplay(text: string, customGame?: GameDefinition): PlayableReplay {
  return parseReplay(text, customGame ? [customGame] : definitions);
}
