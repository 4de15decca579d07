import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { libraryModule, libraryRoot } from './library.ts';
import { refuseMissingParts } from './missing-parts.ts';
import { findPhaserParts } from './phaser-parts.ts';

const PARTS = libraryModule('src/view/phaser/parts');

/** Phaser comes with the project that holds `main`. Throws if it is not installed. */
export function findPhaser(main: string): string {
  const paths = [dirname(main), libraryRoot];
  return dirname(createRequire(import.meta.url).resolve('phaser/package.json', { paths }));
}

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
const unindentShaders: Plugin = {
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

/** Files that Phaser's core brings along, by the folder of the only part that uses them. */
const USED_ONLY_BY = {
  filters: /^\.\/filters\/Filter/,
  tilemaps: /SubmitterTilemapGPULayer/,
  'gameobjects/pointlight': /BatchHandlerPointLight/,
  'gameobjects/rope': /BatchHandlerStrip/,
  loader: /KTXParser|PCTDecode|PVRParser/,
  math: /HashCell|HashSimplex/,
};

/** Leaves those files out, unless the code `imports` names the part that uses them. */
function dropUnusedFiles(imports: string): Plugin {
  return {
    name: 'phaser-unused-files',
    transform: {
      filter: {
        id: /[\\/]phaser[\\/]src[\\/].*(RenderNodeManager|(parsers|math)[\\/]index)\.js$/,
      },
      handler(code: string): { code: string; map: null } {
        for (const [folder, files] of Object.entries(USED_ONLY_BY)) {
          if (imports.includes(`phaser/src/${folder}/`)) continue;
          const advice = `Import a file of phaser/src/${folder} in the manifest of the game.`;
          const thrower = `function () { throw new Error('${advice}'); }`;
          code = code.replace(/require\('(.*)'\)/g, (call, file: string) =>
            files.test(file) ? thrower : call,
          );
        }
        return { code, map: null };
      },
    },
  };
}

/** The files of Phaser that the package's own drawing helpers import. */
function partsOfHelpers(): string[] {
  const folder = join(libraryRoot, 'src/view');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.d)\.[jt]s$/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .flatMap((code) => code.match(/(?<=^import .*)phaser\/src\/[\w/-]+\.js/gm) ?? []);
}

/** Makes `import Phaser from 'phaser'` give only the parts in src/view/phaser/parts.ts. */
export function trimmedPhaser(main: string): Plugin[] {
  const source = join(findPhaser(main), 'src');
  const bundled = readFileSync(PARTS, 'utf8');
  const parts = findPhaserParts(source, bundled);
  const config = (): UserConfig => ({
    define: { PHASER_PARTS: JSON.stringify(parts) },
    resolve: {
      alias: [
        { find: /^phaser$/, replacement: PARTS },
        // The package does not export its source.
        { find: 'phaser/src', replacement: source },
      ],
    },
    // Vite doesn't look for CommonJS dependencies inside an installed package, so they are named.
    optimizeDeps: { include: partsOfHelpers(), rolldownOptions: { plugins: [answerFlags] } },
  });
  const imports = bundled + readFileSync(main, 'utf8');
  return [
    { ...answerFlags, config },
    unindentShaders,
    dropUnusedFiles(imports),
    refuseMissingParts(parts),
  ];
}

/** Gives the site all of Phaser. A part that is imported by its file is then there already. */
export function wholePhaser(main: string): Plugin {
  const nothing = '\0phaser-part';
  return {
    name: 'whole-phaser',
    enforce: 'pre',
    config: () => ({
      resolve: {
        alias: [{ find: /^phaser$/, replacement: join(findPhaser(main), 'dist/phaser.esm.js') }],
      },
      optimizeDeps: { include: ['phaser'] },
    }),
    resolveId: (id) => (id.startsWith('phaser/src/') ? nothing : undefined),
    load: (id) => (id === nothing ? 'export {};' : undefined),
  };
}
