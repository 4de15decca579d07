import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from '../command.ts';
import { announce, listen, readPort, serverFlags } from '../listen.ts';
import { packageRoot } from '../package-info.ts';
import { createSiteServer } from '../site-server.ts';

const defaultPort = 4173;

export const serve: Command = {
  name: 'serve',
  maxPositionals: 0,
  summary: 'Serve the arcade on this machine. This is the default command.',
  flags: serverFlags(defaultPort),
  async run({ values }) {
    const port = readPort(values, defaultPort);
    const site = join(packageRoot, 'dist/site');
    if (!existsSync(join(site, 'index.html'))) {
      throw new Error('The arcade is not built yet: run "npm run build" first.');
    }
    announce(await listen(createSiteServer(site), port), values);
  },
};
