import { join, relative } from 'node:path';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';
import { earlyHome } from './src/vite/early-home.ts';
import { liftoffArcade } from './src/vite/index.ts';

const art = (name: string): string => join(import.meta.dirname, 'assets/arcade', name);

// These build, type-check or start servers, so the quick unit run leaves them out.
const packageTests = ['tests/tools/{package,start,from-git}.test.ts', 'tests/docs/*.test.ts'];
const commandTests = ['tests/cli/*.test.ts'];
// The longest files. Projects start in the order of their names, so these are not left to run alone.
const balanceTests = ['tests/tools/balance.test.ts', 'tests/kit/own-games.test.ts'];

const simulation =
  /(?<!tests)\/systems\/|\/src\/(engine\/|components\/|public\/(engine|systems)|games\/([^/]+\/sim\/[^?]+$|[^/]+$))/;

/** Matches the modules whose path from this folder starts as `pattern` says. */
const under = (pattern: RegExp) => (id: string) =>
  pattern.test(normalizePath(relative(import.meta.dirname, id)));

// Left alone, what games share ends up in dozens of tiny files, which compress badly. Earlier rows win.
const chunks = [
  // What Voyage's preload.ts needs, which must not wait for the menus.
  {
    name: 'art',
    test: under(
      /^src\/view\/(art|sheets|ui\/dom|skins\/(table|decode))\.ts|\/(racer|hopper)\.svg\?raw/,
    ),
  },
  { name: 'menus', tags: ['$initial' as const] },
  { name: 'shared', test: under(/^(systems\/(?!overdrive)|src\/(components|engine))/) },
  {
    name: 'drawing',
    test: under(/^src\/view\/((?!particles|index)[^/]+$|skins|ui\/hud)/),
  },
  { name: 'particles', test: under(/^src\/view\/(particles|index)/) },
  { name: 'icons', test: under(/^src\/view\/overdrive\/(perk|pilot)-pictures/) },
  { name: 'overdrive', test: under(/^(systems|src\/view)\/overdrive\//) },
  { name: 'tower', test: under(/^src\/games\/jump-overdrive\/sim/) },
];

// What Voyage imports as it starts. A press on the page's own Home fetches them beside the menus.
const voyageModules = ['sim/game', 'view/jump-leg', 'view/summary']
  .map((name) => `src/games/voyage/${name}`)
  .concat('src/games/jump-overdrive/view/summary');

export default defineConfig(({ mode }) => ({
  plugins: [
    earlyHome({ voyage: { imports: voyageModules, preload: 'src/games/voyage/view/preload' } }),
    liftoffArcade({
      main: join(import.meta.dirname, 'src/main.ts'),
      title: 'Liftoff Arcade',
      shortTitle: 'Liftoff',
      description: 'Seven arcade games, right in your browser. Can you beat this?',
      appIcons: [
        { file: art('icon-192.png'), sizes: '192x192' },
        { file: art('icon-512.png'), sizes: '512x512' },
        { file: art('icon-maskable.png'), sizes: '512x512', purpose: 'maskable' },
        { file: art('icon-apple-touch.png'), sizes: '180x180', purpose: 'apple' },
      ],
      preview: art('preview.jpg'),
      // The parts of a trimmed Phaser throw outside a browser, so unit tests do without them.
      trimsPhaser: mode !== 'test',
    }),
  ],
  build: {
    outDir: 'dist/site',
    rolldownOptions: { output: { codeSplitting: { groups: chunks } } },
  },
  test: {
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 300_000,
    // Node loads the simulation itself: under Vite's runner each use of an import is a call.
    execArgv: ['--import', 'tsx'],
    // Files share loaded and compiled modules, so a test must undo what it mocks.
    isolate: false,
    server: { deps: { external: [simulation] } },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [...packageTests, ...commandTests, ...balanceTests],
        },
      },
      {
        extends: true,
        test: { name: 'command', include: commandTests, globalSetup: 'tests/cli/global-setup.ts' },
      },
      { extends: true, test: { name: 'balance', include: balanceTests } },
      { extends: true, test: { name: 'package', include: packageTests } },
    ],
  },
}));
