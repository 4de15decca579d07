import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Adds files to the built site, by name. A file of the same name in `public` takes the place of one. */
export function shipFiles(files: () => Readonly<Record<string, string | Buffer>>): Plugin {
  return {
    name: 'ship-files',
    apply: 'build',
    generateBundle(): void {
      const { publicDir } = this.environment.config;
      for (const [fileName, source] of Object.entries(files())) {
        if (publicDir && existsSync(join(publicDir, fileName))) continue;
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
