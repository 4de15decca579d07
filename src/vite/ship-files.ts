import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Copies files into the built site. Each key is a name in the site, and each value a path. */
export function shipFiles(files: Readonly<Record<string, string>>): Plugin {
  return {
    name: 'ship-files',
    apply: 'build',
    generateBundle(): void {
      for (const [fileName, path] of Object.entries(files)) {
        this.emitFile({ type: 'asset', fileName, source: readFileSync(path) });
      }
    },
  };
}
