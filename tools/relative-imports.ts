import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileOfSubpath } from './subpaths.mjs';

/** TypeScript leaves `#engine/…` as it is, which in the built library would name the source. */
export function makeImportsRelative(library: string): void {
  for (const name of readdirSync(library, { recursive: true, encoding: 'utf8' })) {
    if (!/\.(js|ts)$/.test(name)) continue;
    const file = join(library, name);
    const code = readFileSync(file, 'utf8').replace(
      /(?<=(?:from |import |import\()['"])#[^'"]+/g,
      (subpath) => {
        const target = join(library, fileOfSubpath(subpath).replace(/\.ts$/, '.js'));
        const path = relative(dirname(file), target).replaceAll(sep, '/');
        return path.startsWith('.') ? path : `./${path}`;
      },
    );
    writeFileSync(file, name.endsWith('.d.ts') ? tidyTypes(code) : code);
  }
}

/** Drops imports that name no types, such as of a style sheet, and gives each path its extension. */
function tidyTypes(code: string): string {
  return code
    .replace(/^import ['"].*\n/gm, '')
    .replace(/(?<=import\("\.[./\w-]*\/[\w-]+)"/g, '.js"');
}
