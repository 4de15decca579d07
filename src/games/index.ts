import { unknownName } from '../engine/errors.ts';
import type { GameDefinition } from '../engine/game.ts';
import { parseReplay, type PlayableReplay } from '../engine/replay/parse.ts';
import { asteroids } from './asteroids/index.ts';
import type { AsteroidsEvent, AsteroidsOptions } from './asteroids/rules.ts';
import { asteroidsOverdrive } from './asteroids-overdrive/index.ts';
import type { BeltEvent } from './asteroids-overdrive/rules.ts';
import { jump } from './jump/index.ts';
import type { JumpEvent } from './jump/rules.ts';
import { jumpOverdrive } from './jump-overdrive/index.ts';
import type { TowerEvent } from './jump-overdrive/rules.ts';
import { space } from './space/index.ts';
import type { SpaceEvent } from './space/rules.ts';
import { swarm } from './swarm/index.ts';
import type { SwarmOptions } from './swarm/rules.ts';

/** Every released version of each game's rules, the newest last, so that old replays still play. */
const games: readonly GameDefinition[] = [
  asteroids,
  jump,
  space,
  asteroidsOverdrive,
  jumpOverdrive,
];

/** They run as games do, but nobody plays them. */
const tools: readonly GameDefinition[] = [swarm];

export const definitions: readonly GameDefinition[] = [...games, ...tools];

export type EventType = AsteroidsEvent | JumpEvent | SpaceEvent | BeltEvent | TowerEvent;
export type GameOptions = Partial<AsteroidsOptions & SwarmOptions>;

const idsOf = (list: readonly GameDefinition[]): string[] => [...new Set(list.map(({ id }) => id))];

export const gameIds: readonly string[] = Object.freeze(idsOf(games));

/** Every version of a game's rules, the newest last. */
export function versionsOf(id: string): GameDefinition[] {
  const versions = definitions.filter((definition) => definition.id === id);
  if (versions.length === 0) throw unknownName('game', id, idsOf(definitions));
  return versions;
}

/** That version of the game's rules, or with none given, the newest. */
export function findGame(id: string, rulesVersion?: number): GameDefinition {
  const versions = versionsOf(id);
  const found = versions.findLast(
    (definition) => rulesVersion === undefined || definition.rulesVersion === rulesVersion,
  );
  if (found) return found;
  const known = versions.map((definition) => String(definition.rulesVersion));
  throw unknownName(`rules version of ${id},`, rulesVersion, known);
}

export function readReplay(text: string): PlayableReplay {
  return parseReplay(text, definitions);
}
