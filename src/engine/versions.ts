import { deriveGame, type Changes } from './derive.ts';
import { ArcadeError, isRecord, unknownName } from './errors.ts';
import { makeVersion, requireDefinition, type GameDefinition, type GameInfo } from './game.ts';

/**
 * What a game's `sim/versions.ts` exports. `v1` is a definition, and each of `v2`, `v3` and so on holds
 * the `Changes` from the version before, or a whole definition.
 */
export interface GameVersions {
  readonly v1: GameDefinition;
  /** The game's position on Home and in `gameIds`, from 1. A game without one comes last. */
  readonly placeOnHome?: number;
  /** Marks a developer's tool, such as the stress scene, which has no card on Home and no records. */
  readonly isTool?: boolean;
}

/** Every version of a game's rules, the newest last. */
export function defineVersions(game: GameVersions): GameDefinition[] {
  const versions = [game.v1];
  const changes = new Map(Object.entries(game).filter(([name]) => /^v\d+$/.test(name)));
  for (let number = 2; number <= changes.size; number++) {
    const next = changes.get(`v${number}`) as Changes | GameDefinition | undefined;
    if (!next) throw new ArcadeError(`The versions of ${game.v1.id} skip v${number}.`);
    versions.push(
      'spec' in next ? makeVersion(next.spec, number) : deriveGame(versions[number - 2], next),
    );
  }
  return versions;
}

/** Every version of `rules`, which is a definition or a `versions.ts`. `subject` begins any error. */
export function versionsOf(subject: string, rules: unknown): GameDefinition[] {
  if (!isRecord(rules) || !('v1' in rules)) return [requireDefinition(subject, rules)];
  return defineVersions({ ...rules, v1: requireDefinition(`${subject}.v1`, rules.v1) });
}

export function byPlaceOnHome(
  a: Pick<GameVersions, 'placeOnHome'>,
  b: Pick<GameVersions, 'placeOnHome'>,
): number {
  return (a.placeOnHome ?? Number.MAX_SAFE_INTEGER) - (b.placeOnHome ?? Number.MAX_SAFE_INTEGER);
}

export const idsOf = (list: readonly GameInfo[]): string[] => [
  ...new Set(list.map(({ id }) => id)),
];

/** Every version of a game's rules, the newest last. An unknown id's error offers `choices`. */
export function versionsIn<Game extends GameInfo>(
  list: readonly Game[],
  id: string,
  choices = idsOf(list),
): Game[] {
  const versions = list.filter((game) => game.id === id);
  if (versions.length === 0) throw unknownName('game', id, choices);
  return versions;
}

/** That version of the game's rules, or with none given, the newest. */
export function findIn<Game extends GameInfo>(
  list: readonly Game[],
  id: string,
  rulesVersion?: number,
): Game {
  const versions = versionsIn(list, id);
  const found = versions.findLast(
    (game) => rulesVersion === undefined || game.rulesVersion === rulesVersion,
  );
  if (found) return found;
  const known = versions.map((game) => String(game.rulesVersion));
  throw unknownName(`rules version of ${id},`, rulesVersion, known);
}
