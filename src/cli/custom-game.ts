import { existsSync, statSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { isRecord, messageOf, quote, versionsOf, withSourceLine } from '#engine';
import type { GameDefinition } from '#engine';
import type { Flags, Values } from './arguments.ts';
import { loading } from './stand-in.ts';

export const customGameFlags: Flags = {
  game: { value: 'MODULE', help: 'The module that defines the game, for a replay of your own' },
};

/** A user's module, loaded. */
export interface CustomGame {
  /** Its default export: a definition or a manifest. */
  readonly exported: object;
  /** Every version of its rules, the newest last. */
  readonly versions: readonly GameDefinition[];
}

/** The module exists, but its code has a mistake. `dev` carries on from this, and no other error. */
export class CodeError extends Error {}

export const isModule = (name: string): boolean => /\.[cm]?[jt]s$/i.test(name);

export const cannotLoad = (path: string, reason: string): string =>
  `Cannot load the game "${path}". ${reason}`;

let copies = 0;

/** Imports a user's module, which runs its code. Each call gives a copy that shares no variable. */
export async function loadGame(path: string): Promise<CustomGame> {
  const stats = existsSync(path) && statSync(path);
  if (!stats || !stats.isFile() || !isModule(path)) {
    const cause = stats ? 'it is not a JavaScript or TypeScript file' : 'there is no such file';
    throw new Error(`Cannot load the game "${path}": ${cause}.`);
  }
  const url = pathToFileURL(path).href;
  if (++copies === 1) {
    process.setSourceMapsEnabled(true);
    register('./module-hooks.js', import.meta.url, { data: url });
  }
  const loaded = await importGame(copies === 1 ? url : `${url}?copy=${copies}`, path);
  const exported = loaded.default;
  if (!isRecord(exported) || !('rules' in exported)) {
    const reason = `Its default export must be what defineGame returns, or a manifest with that as its rules, not ${quote(exported)}.`;
    throw new Error(cannotLoad(path, reason));
  }
  try {
    return { exported, versions: versionsIn(exported) };
  } catch (cause) {
    throw new CodeError(cannotLoad(path, messageOf(cause)), { cause });
  }
}

async function importGame(url: string, path: string): Promise<{ default?: unknown }> {
  loading.isUnderWay = true;
  try {
    // oxlint-disable-next-line arcade/layers -- It is the user's module, which is in no layer.
    return (await import(url)) as { default?: unknown };
  } catch (cause) {
    const [reason] = messageOf(cause).split('\n');
    throw new CodeError(cannotLoad(path, withSourceLine(reason, cause)), { cause });
  } finally {
    loading.isUnderWay = false;
  }
}

/** `exported` is a definition, or a manifest from before or after `defineManifest`. */
function versionsIn(exported: Record<string, unknown>): readonly GameDefinition[] {
  if ('schedule' in exported) return versionsOf('Its default export', exported);
  const { rules } = exported;
  if (isRecord(rules) && Array.isArray(rules.versions)) return rules.versions as GameDefinition[];
  return versionsOf("Its manifest's rules", rules);
}

/** Every version of the game that `--game` names, if it is given. */
export async function readCustomGame(
  values: Values,
): Promise<readonly GameDefinition[] | undefined> {
  const path = values.get('game');
  return path === undefined ? undefined : (await loadGame(path)).versions;
}
