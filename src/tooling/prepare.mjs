// npm runs this when it packs the project or installs it from git, which need a build, and after
// every install in a checkout, which doesn't.
import { spawnSync } from 'node:child_process';
import { sep } from 'node:path';

const { INIT_CWD = '', npm_command: command, npm_config_user_agent: agent = '' } = process.env;
const startedInCheckout = `${INIT_CWD}${sep}`.startsWith(`${process.cwd()}${sep}`);
const installing = agent.startsWith('npm/') && ['install', 'ci'].includes(command);

if (!(installing && startedInCheckout)) {
  // Stdout stays clear for npm, which prints the tarball's name there.
  const build = spawnSync(process.execPath, ['src/tooling/launch.mjs', 'src/tooling/build.ts'], {
    stdio: ['ignore', 2, 2],
  });
  process.exitCode = build.status ?? 1;
}
