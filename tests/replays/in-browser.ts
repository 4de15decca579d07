import { join } from 'node:path';
import { build } from 'vite';
import { packageRoot } from '../../src/cli/package-info.ts';

/** The library as one minified script, which defines the global `liftoff`. */
export async function bundleLibrary() {
  const lib = { entry: join(packageRoot, 'src/index.ts'), name: 'liftoff', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  return output[0].code;
}

/** Runs in the page. */
export function playInPage(text) {
  const run = window.liftoff.playReplay(text);
  const { tick, stats } = run.state();
  return { ticks: tick, score: stats.score, hash: run.hash() };
}
