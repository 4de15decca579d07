import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { messageOf, requireDefinition, type GameDefinition } from '#engine';
import type { Flags, Values } from './arguments.ts';

export const customGameFlags: Flags = {
  game: { value: 'MODULE', help: 'The module that defines the game, for a replay of your own' },
};

export const isModule = (name: string): boolean => /\.[cm]?[jt]s$/i.test(name);

/** Imports a user's module, which runs its code, and returns its default export as a game. */
export async function loadGame(path: string): Promise<GameDefinition> {
  if (!existsSync(path)) throw new Error(`Cannot load the game "${path}": there is no such file.`);
  try {
    // oxlint-disable-next-line arcade/layers -- It is the user's module, which is in no layer.
    const loaded = (await import(pathToFileURL(path).href)) as { default?: unknown };
    return requireDefinition('Its default export', loaded.default);
  } catch (cause) {
    const [reason] = messageOf(cause).split('\n');
    throw new Error(`Cannot load the game "${path}". ${reason.replace(/\.?$/, '.')}`, { cause });
  }
}

export async function readCustomGame(values: Values): Promise<GameDefinition | undefined> {
  const path = values.get('game');
  return path === undefined ? undefined : loadGame(path);
}
