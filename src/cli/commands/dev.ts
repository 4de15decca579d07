import type { Command } from '../command.ts';
import { CodeError, loadGame } from '../custom-game.ts';
import { devServerFlags, startDevServer } from '../dev-server.ts';
import { announce } from '../listen.ts';
import { printProblem } from '../print.ts';
import { describeSite, requireModule, setUpVite } from '../project.ts';
import type { Site } from '#vite/site';

export const dev: Command = {
  name: 'dev',
  operands: 'MODULE',
  maxPositionals: 1,
  summary: 'Play your game in the browser, with the menus and the workbench. Saving reloads it.',
  flags: devServerFlags,
  async run({ values, positionals }) {
    const path = requireModule(positionals, 'play');
    let site: Partial<Site> = {};
    try {
      site = await describeSite(path, await loadGame(path));
    } catch (error) {
      // The page shows such a mistake too, and carries on once it is mended.
      if (!(error instanceof CodeError)) throw error;
      printProblem(error.message);
    }
    const { vite, config } = await setUpVite(path, site);
    announce(await startDevServer(vite.createServer, config, values), values, site.title);
  },
};
