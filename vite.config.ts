import { defineConfig } from 'vitest/config';
import { isolationHeaders } from './src/cli/isolation-headers.ts';
import { installable } from './src/tooling/installable.ts';
import { shipNotices } from './src/tooling/ship-notices.ts';
import { trimmedPhaser } from './src/tooling/trimmed-phaser.ts';

// These build, type-check or start servers, so the quick unit run leaves them out.
const packageTests = ['tests/tooling/{package,start}.test.ts', 'tests/docs/*.test.ts'];

export default defineConfig({
  base: './',
  plugins: [trimmedPhaser(), shipNotices(), installable()],
  server: { headers: isolationHeaders },
  preview: { headers: isolationHeaders },
  // Phaser and the menus are one chunk of about 1 MB.
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 1200 },
  test: {
    testTimeout: 60_000,
    hookTimeout: 300_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: packageTests },
      },
      { extends: true, test: { name: 'package', include: packageTests } },
    ],
  },
});
