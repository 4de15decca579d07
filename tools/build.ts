import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '#cli/package-info';
import { runMain } from '#cli/run-main';
import { publicAddress } from '#vite/public-address';
import { copyLibraryFiles } from './library-files.ts';
import { makeImportsRelative } from './relative-imports.ts';
import { runStep } from './run-step.ts';

const NO_ADDRESS =
  "ARCADE_URL is not set, so most chat apps won't show the preview picture for a link to this build. Before you publish it, build with ARCADE_URL set to the site's address.";

await runMain(() => {
  const address = publicAddress();
  rmSync(join(packageRoot, 'dist'), { recursive: true, force: true });
  runStep('vite build');
  runStep('tsc --project tools/tsconfig.lib.json');
  makeImportsRelative(join(packageRoot, 'dist/lib'));
  copyLibraryFiles(join(packageRoot, 'dist/lib'));
  chmodSync(join(packageRoot, 'dist/lib/src/cli/main.js'), 0o755);
  if (!address) console.warn(NO_ADDRESS);
});
