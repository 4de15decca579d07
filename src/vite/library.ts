import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Alias } from 'vite';

const thisFile = fileURLToPath(import.meta.url);

/** The folder that holds `src` and `assets`: a checkout, or `dist/lib` of the installed package. */
export const libraryRoot = join(thisFile, '../../..');

/** The file of a module such as `src/index`, which is TypeScript in a checkout and else JavaScript. */
export const libraryModule = (name: string): string => join(libraryRoot, name + extname(thisFile));

/** Every import of the package gives this copy, as a page must hold only one engine. */
export const ALIASES: Alias[] = [
  { find: /^liftoff-arcade$/, replacement: libraryModule('src/index') },
  { find: 'liftoff-arcade/assets', replacement: join(libraryRoot, 'assets') },
  { find: /^liftoff-arcade\/([\w/-]+)$/, replacement: libraryModule('src/public/$1') },
];
