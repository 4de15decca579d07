// @ts-check
import { readFileSync } from 'node:fs';

/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(new URL(`../${name}`, import.meta.url), 'utf8'));

/** In a checkout, the `paths` of tsconfig.json lead the package's own name to its source. */
const patterns = Object.entries({
  ...read('package.json').imports,
  ...read('tsconfig.json').compilerOptions.paths,
});

/**
 * The file, from the project's root, that an import such as `#engine/world` names.
 * @param {string} subpath
 * @returns {string}
 */
export function fileOfSubpath(subpath) {
  for (const [pattern, target] of patterns) {
    const match = new RegExp(`^${pattern.replace('*', '(.*)')}$`).exec(subpath);
    if (match) return String(target).replace('*', match[1]);
  }
  return '';
}
