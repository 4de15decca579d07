import { mkdtempSync, rmSync } from 'node:fs';
import type { Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { listen } from '#cli/listen';
import { packageRoot } from '#cli/package-info';
import { createSiteServer } from '#cli/site-server';

const subFolder = 'games/arcade/';

export interface TemporarySite {
  url: string;
  server: Server;
  close: () => void;
}

/** Builds the site in a folder of its own, and serves it from a sub-folder on a free port. */
export async function serveTemporarySite({
  isCached = false,
  config = {} as InlineConfig,
} = {}): Promise<TemporarySite> {
  const folder = mkdtempSync(join(tmpdir(), 'liftoff-site-'));
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    const outDir = join(folder, subFolder);
    await build({
      ...config,
      root: packageRoot,
      logLevel: 'warn',
      build: { outDir, emptyOutDir: true },
    });
    const server = createSiteServer(folder, { isCached });
    return {
      url: (await listen(server, 0)) + subFolder,
      server,
      close: () => {
        server.close().closeAllConnections();
        removeFolder();
      },
    };
  } catch (error) {
    removeFolder();
    throw error;
  }
}
