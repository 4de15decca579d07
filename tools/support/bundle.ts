import { build, type Rolldown } from 'vite';
import { wholePhaser } from '#vite/trimmed-phaser';

/** A module and all that it imports as one minified script, which defines the global `name`. */
export async function bundleScript(entry: string, name: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    resolve: { tsconfigPaths: true },
    plugins: [wholePhaser(entry)],
    logLevel: 'error',
    build: { write: false, lib: { entry, name, formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}
