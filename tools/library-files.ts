import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '#cli/package-info';

/** The types of imports that only Vite can follow, relative to the entry `liftoff-arcade/view`. */
const AMBIENT_TYPES = ['../view/lazy-rules.d.ts', '../view/phaser/source.d.ts'];

/** Adds what TypeScript doesn't compile, so that a user's project can build a site from the library. */
export function copyLibraryFiles(library: string): void {
  const namesIn = (folder: string, recursive: boolean): string[] =>
    readdirSync(join(packageRoot, folder), { recursive, encoding: 'utf8' });
  const styles = ['src/view', 'src/app'].flatMap((folder) =>
    namesIn(folder, true)
      .filter((name) => name.endsWith('.css'))
      .map((name) => join(folder, name)),
  );
  const sharedArt = namesIn('assets', false)
    .filter((name) => !existsSync(join(packageRoot, 'src/games', name)))
    .map((name) => join('assets', name));
  const types = AMBIENT_TYPES.map((path) => join('src/public', path));
  for (const path of ['index.html', ...styles, ...sharedArt, ...types]) {
    cpSync(join(packageRoot, path), join(library, path), { recursive: true });
  }
  const entry = join(library, 'src/public/view.d.ts');
  const references = AMBIENT_TYPES.map((path) => `/// <reference path="${path}" />\n`);
  writeFileSync(entry, references.join('') + readFileSync(entry, 'utf8'));
}
