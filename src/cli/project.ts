import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { InlineConfig } from 'vite';
import { messageOf, Simulation } from '#engine';
import type { Site } from '#vite/site';
import { cannotLoad, CodeError, type CustomGame } from './custom-game.ts';
import { packageInfo, packageRoot } from './package-info.ts';
import { UsageError } from './usage-error.ts';

// What `dev` and `build` need of a user's project. Vite and Phaser come with it, not with this package.

export function requireModule([path]: string[], verb: string): string {
  if (path !== undefined) return path;
  throw new UsageError(`Name the module of the game to ${verb}, such as game/manifest.ts.`);
}

/** The nearest folder above the module that has a package.json, or else the module's own. */
function projectRootOf(module: string): string {
  const own = dirname(resolve(module));
  for (let folder = own; folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'package.json'))) return folder;
  }
  return own;
}

const publicFolderOf = (module: string): string => join(projectRootOf(module), 'public');

export function refusePublicFolder(out: string, module: string): void {
  if (!(resolve(out) + sep).startsWith(publicFolderOf(module) + sep)) return;
  throw new Error(`Every build copies the folder "public", so name another with --out.`);
}

/** Vite treats a file's path as a URL, which ends at either of these characters. */
export function refusePathThatBreaksVite(path: string): void {
  const [character] = /[#?]/.exec(resolve(path)) ?? [];
  if (!character) return;
  throw new Error(
    `Vite can't use a path with "${character}" in it: rename that part of ${resolve(path)}.`,
  );
}

/** Throws a sentence that says what to install, unless Vite and Phaser are there, and new enough. */
function requireTools(root: string): void {
  const require = createRequire(import.meta.url);
  const majorOf = (version: string): number => parseInt(version);
  const isInstalled = (name: 'vite' | 'phaser'): boolean => {
    try {
      const file = require.resolve(`${name}/package.json`, { paths: [root, packageRoot] });
      const { version } = require(file) as { version: string };
      return majorOf(version) >= majorOf(packageInfo.devDependencies[name]);
    } catch {
      return false;
    }
  };
  const missing = (['vite', 'phaser'] as const).filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const names = missing.map((name) => `${name} ${majorOf(packageInfo.devDependencies[name])}`);
  const packages = missing.map((name) => `${name}@${packageInfo.devDependencies[name]}`);
  throw new Error(
    `This command needs ${names.join(' and ')}: run "npm install --save-dev ${packages.join(' ')}" in your project.`,
  );
}

/** What the site's page needs of the game's manifest. Throws if the game has a mistake. */
export async function describeSite(
  path: string,
  { exported, versions }: CustomGame,
): Promise<Partial<Site>> {
  // This is imported only now, as its pictures need the hooks that loading the game has installed.
  const { siteOf } = await import('#vite/site-of-game');
  try {
    // This throws for a game that can't start.
    new Simulation(versions[versions.length - 1]);
    return siteOf(exported, publicFolderOf(path));
  } catch (cause) {
    throw new CodeError(cannotLoad(path, messageOf(cause)), { cause });
  }
}

/** Vite, from the project, and the settings that make a site of the game in `module`. */
export async function setUpVite(
  module: string,
  site: Partial<Site>,
): Promise<{ vite: typeof import('vite'); config: InlineConfig }> {
  const root = projectRootOf(module);
  refusePathThatBreaksVite(module);
  requireTools(root);
  const [vite, { liftoffArcade }] = await Promise.all([import('vite'), import('#vite/index')]);
  const main = resolve(module);
  const plugins = liftoffArcade({ title: basename(root), ...site, main, exportsGame: true });
  return { vite, config: { root, configFile: false, clearScreen: false, plugins } };
}
