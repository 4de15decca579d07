import { defineConfig, type Plugin } from 'vitest/config';
import { isolationHeaders } from '#cli/isolation-headers';
import { installable } from '#tools/vite/installable';
import { lazyRules } from '#tools/vite/lazy-rules';
import { linkPreview } from '#tools/vite/link-preview';
import { minifyInlineScript } from '#tools/minify-inline-script';
import { publicAddress } from '#tools/public-address';
import { minifySvg } from '#tools/vite/minify-svg';
import { shipNotices } from '#tools/vite/ship-notices';
import { dropUnusedPhaserFiles, trimmedPhaser, unindentShaders } from '#tools/vite/trimmed-phaser';

// These build, type-check or start servers, so the quick unit run leaves them out.
const packageTests = ['tests/tools/{package,start,from-git}.test.ts', 'tests/docs/*.test.ts'];
const commandTests = ['tests/cli/*.test.ts'];
// The longest file. Projects start in the order of their names, so it is not left to run alone.
const balanceTests = ['tests/tools/balance.test.ts'];

const simulation =
  /(?<!tests)\/systems\/|\/src\/(engine\/|components\/|games\/([^/]+\/sim\/[^?]+$|[^/]+$))/;

/** The drawing helpers import parts of Phaser, which throw outside a browser. */
const withoutPhaserInTests: Plugin = {
  name: 'without-phaser-in-tests',
  apply: (_config, { mode }) => mode === 'test',
  config: () => ({
    resolve: { alias: [{ find: /^phaser\/src\/.*/, replacement: '/tests/support/no-phaser.ts' }] },
  }),
};

const address = publicAddress();

export default defineConfig({
  base: './',
  define: { 'import.meta.env.ARCADE_URL': JSON.stringify(address) },
  plugins: [
    lazyRules(),
    minifySvg,
    trimmedPhaser(),
    unindentShaders,
    dropUnusedPhaserFiles,
    minifyInlineScript,
    shipNotices(),
    linkPreview(address),
    installable(),
    withoutPhaserInTests,
  ],
  server: { headers: isolationHeaders },
  preview: { headers: isolationHeaders },
  build: {
    outDir: 'dist/site',
    // Phaser and the menus are one chunk of about 1 MB.
    chunkSizeWarningLimit: 1200,
    // The oldest browsers that the README names.
    target: ['chrome111', 'firefox115', 'safari16.4', 'ios16.4'],
    // A game's own style sheet would not be asked for again if its first download failed.
    cssCodeSplit: false,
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
});
