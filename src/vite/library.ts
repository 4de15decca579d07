import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const thisFile = fileURLToPath(import.meta.url);

/** The folder that holds `src` and `assets`: a checkout, or `dist/lib` of the installed package. */
export const libraryRoot = join(thisFile, '../../..');

/** The file of a module such as `src/index`, which is TypeScript in a checkout and else JavaScript. */
export const libraryModule = (name: string): string => join(libraryRoot, name + extname(thisFile));
