// The entry point `liftoff-arcade/vite`.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { Plugin, UserConfig } from 'vite';
import { isolationHeaders } from '#cli/isolation-headers';
import { packageRoot } from '#cli/package-info';
import { buildStamp } from './build-stamp.ts';
import { installable, WEB_MANIFEST, webManifestOf } from './installable.ts';
import { lazyRules } from './lazy-rules.ts';
import { ALIASES, libraryRoot } from './library.ts';
import { minifySvg } from './minify-svg.ts';
import { page } from './page.ts';
import { publicAddress } from './public-address.ts';
import { shipFiles } from './ship-files.ts';
import type { Site } from './site.ts';
import { sourceLines } from './source-lines.ts';
import { trimmedPhaser, wholePhaser } from './trimmed-phaser.ts';

export type { Site };

const { resolve } = createRequire(import.meta.url);

/** The Vite plugins that make a site: its page, Phaser, offline play and licences. */
export function liftoffArcade(given: Site): Plugin[] {
  const site = { ...given, icon: given.icon ?? join(libraryRoot, 'assets/arcade/icon.svg') };
  const { icon, appIcons = [], preview } = site;
  const address = publicAddress();
  const pictures = [icon, ...appIcons.map(({ file }) => file), ...(preview ? [preview] : [])];
  return [
    { name: 'liftoff-arcade', config: ({ root = '.' }) => configOf(site, root, address) },
    ...page(site, address),
    ...(site.trimsPhaser ? trimmedPhaser(site.main) : [wholePhaser(site.main)]),
    lazyRules(ALIASES),
    minifySvg,
    sourceLines,
    shipFiles(() => ({
      ...Object.fromEntries(pictures.map((file) => [basename(file), readFileSync(file)])),
      [WEB_MANIFEST]: JSON.stringify(webManifestOf(site)),
      // The site holds copies of this package, the libraries and the font.
      'liftoff-arcade-LICENSE.txt': readFileSync(join(packageRoot, 'LICENSE')),
      'third-party-notices.txt': readFileSync(join(packageRoot, 'docs/third-party-notices.md')),
    })),
    installable(site),
    buildStamp(),
  ];
}

function configOf({ main }: Site, root: string, address: string): UserConfig {
  const fontFolder = dirname(resolve('@fontsource-variable/oxanium/package.json'));
  return {
    base: './',
    define: { 'import.meta.env.ARCADE_URL': JSON.stringify(address) },
    resolve: { alias: ALIASES },
    // Only a worker imports ZzFX, so Vite would find it late, and reload the page.
    optimizeDeps: { entries: [main], exclude: ['liftoff-arcade', 'zzfx'] },
    server: { headers: isolationHeaders, fs: { allow: [root, packageRoot, fontFolder] } },
    preview: { headers: isolationHeaders },
    build: {
      // Phaser and the menus are one chunk of 1 to 2 MB.
      chunkSizeWarningLimit: 2500,
      // The oldest browsers that the README names.
      target: ['chrome111', 'firefox115', 'safari16.4', 'ios16.4'],
      // A game's own style sheet would not be asked for again if its first download failed.
      cssCodeSplit: false,
      // A browser without `modulepreload` only fetches a game's files a little later.
      modulePreload: { polyfill: false },
      // Rolldown would blame the plugins for the time that any build takes on a slow machine.
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  };
}
