import { createServer } from 'vite';
import { parseArguments } from '#cli/arguments';
import { devServerFlags, startDevServer } from '#cli/dev-server';
import { describeFlags } from '#cli/help';
import { announce } from '#cli/listen';
import { packageRoot } from '#cli/package-info';
import { runMain } from '#cli/run-main';

await runMain(async (args) => {
  const { values } = parseArguments(args, devServerFlags, 0);
  if (values.has('help')) {
    console.log(`npm start -- [--port N] [--no-open]\n${describeFlags(devServerFlags)}`);
    return;
  }
  const config = { root: packageRoot, clearScreen: false };
  announce(await startDevServer(createServer, config, values), values);
});
