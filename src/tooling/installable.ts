import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { PREVIEW_FILE } from './link-preview.ts';

const night = '#070b1f';
const icons = [
  { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
  { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
  { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
];

/** Adds the manifest, its icons and the service worker to the built site. */
export function installable(): Plugin[] {
  const pwa = VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/tooling',
    filename: 'service-worker.ts',
    // src/app/updates.ts chooses the moment.
    injectRegister: false,
    // The worker's own build would be loud even inside a quiet one.
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      globIgnores: ['manifest.webmanifest', PREVIEW_FILE],
      maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
    },
    manifest: {
      name: 'Liftoff Arcade',
      short_name: 'Liftoff',
      description: 'Arcade games that start in a second, right in your browser.',
      scope: './',
      start_url: './',
      display: 'standalone',
      theme_color: night,
      background_color: night,
      icons,
    },
  });
  return [shipIcons(), ...pwa];
}

function shipIcons(): Plugin {
  return {
    name: 'ship-icons',
    generateBundle(): void {
      for (const { src } of icons) {
        const source = readFileSync(new URL(`../../assets/arcade/${src}`, import.meta.url));
        this.emitFile({ type: 'asset', fileName: src, source });
      }
    },
  };
}
