import { defineConfig } from 'vitest/config';
import { isolationHeaders } from './src/cli/isolation-headers.ts';
import { installable } from './src/tooling/installable.ts';
import { shipNotices } from './src/tooling/ship-notices.ts';

// These build, type-check or start servers, so the quick unit run leaves them out.
const packageTests = ['tests/tooling/{package,start}.test.ts', 'tests/docs/*.test.ts'];

export default defineConfig({
  base: './',
  plugins: [shipNotices(), installable()],
  server: { headers: isolationHeaders },
  preview: { headers: isolationHeaders },
  // Phaser is one chunk of about 1.5 MB.
  build: { outDir: 'dist/site', chunkSizeWarningLimit: 2000 },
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
