import { build } from 'vite';
import { pathOf } from './files.ts';

/** The probes and the library as one minified script, which defines the global `probes`. */
export async function bundleProbes() {
  const lib = { entry: pathOf('probes.ts'), name: 'probes', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib, write: false },
  });
  return output[0].code;
}

/** Runs in the page. */
export function probeInPage([probe, argument]) {
  return window.probes[probe](argument);
}
