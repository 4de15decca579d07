import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, UserConfig } from 'vite';
import { findPhaserParts } from './phaser-parts.ts';

const phaserFolder = dirname(createRequire(import.meta.url).resolve('phaser/package.json'));
const parts = fileURLToPath(new URL('../view/phaser/parts.ts', import.meta.url));

// Phaser's source asks `if (typeof FLAG)`, which is always true unless the bundler answers it.
const flags: Record<string, boolean> = {
  WEBGL_RENDERER: true,
  CANVAS_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};
const flagCheck = new RegExp(`typeof (${Object.keys(flags).join('|')})\\b`, 'g');

const answerFlags = {
  // Vite bundles dependencies afresh when a plugin's name changes.
  name: `phaser-flags ${JSON.stringify(flags)}`,
  transform: {
    filter: { id: /[\\/]phaser[\\/]src[\\/].*\.js$/ },
    handler: (code: string): { code: string; map: null } => ({
      code: code.replace(flagCheck, (_, flag: string) => String(flags[flag])),
      map: null,
    }),
  },
} satisfies Plugin;

/** A shader is a list of strings, one for each line, whose indents the minifier must leave. */
export const unindentShaders: Plugin = {
  name: 'phaser-shader-indents',
  apply: 'build',
  transform: {
    filter: { id: /[\\/]phaser[\\/]src[\\/].*-(frag|vert|glsl)\.js$/ },
    handler: (code: string): { code: string; map: null } => ({
      code: code.replace(/^( *') +/gm, '$1'),
      map: null,
    }),
  },
};

/** The renderer brings along the shaders of tile maps, even when the tile maps are left out. */
export const dropTileMapShaders: Plugin = {
  name: 'phaser-tile-map-shaders',
  apply: () => !readFileSync(parts, 'utf8').includes("'phaser/src/tilemaps/"),
  transform: {
    filter: { id: /[\\/]phaser[\\/]src[\\/].*RenderNodeManager\.js$/ },
    handler: (code: string): { code: string; map: null } => ({
      code: code.replace(
        "require('./submitter/SubmitterTilemapGPULayer')",
        `function () { throw new Error('Import tile maps in src/view/phaser/parts.ts.'); }`,
      ),
      map: null,
    }),
  },
};

/** Makes `import Phaser from 'phaser'` give only the parts in src/view/phaser/parts.ts. */
export function trimmedPhaser(): Plugin {
  return {
    ...answerFlags,
    config: (): UserConfig => ({
      define: {
        PHASER_PARTS: JSON.stringify(
          findPhaserParts(join(phaserFolder, 'src'), readFileSync(parts, 'utf8')),
        ),
      },
      resolve: {
        alias: [
          { find: /^phaser$/, replacement: parts },
          // The package does not export its source.
          { find: 'phaser/src', replacement: join(phaserFolder, 'src') },
        ],
      },
      optimizeDeps: { rolldownOptions: { plugins: [answerFlags] } },
    }),
  };
}
