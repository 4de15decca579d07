import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packageRoot } from '#cli/package-info';

export function writeFiles(folder, files: Record<string, string>, mode = 0o644) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode });
  }
}

const SOURCE = 'assets docs scenes src starter systems tools tests/support LICENSE index.html';
const SETTINGS =
  '.oxfmtrc.json .oxlintrc.json package.json package-lock.json tsconfig.json vite.config.ts';

/** Copies all that a build and the linter need into `folder`, with a link to the dependencies. */
export function copySource(folder: string) {
  for (const name of `${SOURCE} ${SETTINGS}`.split(' ')) {
    cpSync(join(packageRoot, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(packageRoot, 'node_modules'), join(folder, 'node_modules'), 'junction');
}
