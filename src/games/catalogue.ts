import type { GameDefinition, Outline } from '../engine/game.ts';
import type { Replay } from '../engine/replay/format.ts';
import { parseReplay } from '../engine/replay/parse.ts';
import { beltOutline } from './asteroids-overdrive/outline.ts';
import { bundledGames, tools } from './bundled.ts';
import { towerOutline } from './jump-overdrive/outline.ts';
import { sortieOutline } from './space-overdrive/outline.ts';
import { findIn, versionsIn } from './versions.ts';
import type { LaterLegs } from './voyage/index.ts';
import { voyageOutline } from './voyage/outline.ts';

// The games as the site knows them. A large one's rules are fetched only when it is played.

interface Listing extends Outline {
  fetch(): Promise<GameDefinition>;
  /** In a game of several legs, each of these adds a later leg's rules to what `fetch` gives. */
  readonly laterLegs?: readonly (() => Promise<unknown>)[];
}

const atHand = (game: GameDefinition): Listing => ({ ...game, fetch: async () => game });

const voyageLegs: LaterLegs = {};

export const catalogue: readonly Listing[] = [
  ...bundledGames.map(atHand),
  {
    ...beltOutline,
    rulesVersion: 1,
    fetch: async () => (await import('./asteroids-overdrive/index.ts')).asteroidsOverdrive,
  },
  {
    ...towerOutline,
    rulesVersion: 1,
    fetch: async () => (await import('./jump-overdrive/index.ts')).jumpOverdrive,
  },
  {
    ...sortieOutline,
    rulesVersion: 1,
    fetch: async () => (await import('./space-overdrive/index.ts')).spaceOverdrive,
  },
  {
    ...voyageOutline,
    rulesVersion: 1,
    fetch: async () => (await import('./voyage/index.ts')).defineVoyage(voyageLegs),
    laterLegs: [
      async () => Object.assign(voyageLegs, await import('./voyage/crossing.ts')),
      async () => Object.assign(voyageLegs, await import('./voyage/assault.ts')),
    ],
  },
  ...tools.map(atHand),
];

/** That version of the game, or with none given, the newest. */
export function outlineOf(id: string, rulesVersion?: number): Outline {
  return findIn(catalogue, id, rulesVersion);
}

/** Every version of a game's rules, the newest last. */
export function listingsOf(id: string): Listing[] {
  return versionsIn(catalogue, id);
}

/** Checks everything that can be checked without playing. */
export function checkReplay(text: string): Replay {
  return parseReplay(text, catalogue).replay;
}
