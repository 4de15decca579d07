import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { packageRoot } from '#cli/package-info';

/** Bundles the command line once, as compiling it for each call would take most of the tests' time. */
export default async function bundleCommand({ provide }) {
  // It must lie inside the package, to find its dependencies.
  const results = join(packageRoot, 'test-results');
  mkdirSync(results, { recursive: true });
  const outDir = mkdtempSync(join(results, 'command-'));
  await build({
    root: packageRoot,
    configFile: false,
    resolve: { tsconfigPaths: true },
    logLevel: 'error',
    build: { ssr: 'src/cli/main.ts', outDir },
  });
  provide('command', join(outDir, 'main.js'));
  return () => rmSync(outDir, { recursive: true });
}
