import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, normalize, resolve } from 'node:path';
import type { Command } from '../command.ts';
import { explain, writeText } from '../files.ts';
import { packageInfo, packageRoot } from '../package-info.ts';
import { printLine } from '../print.ts';
import { refusePathThatBreaksVite } from '../project.ts';
import { isEmptyFolder } from '../site-folder.ts';
import { UsageError } from '../usage-error.ts';

const TARBALL = `vendor/${packageInfo.name}-${packageInfo.version}.tgz`;
const MANIFEST = 'game/manifest.ts';
const DEFINITION = 'game/sim/game.ts';

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    module: 'ESNext',
    moduleResolution: 'bundler',
    types: ['vite/client'],
    strict: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ['game', 'tests'],
};

export const newGame: Command = {
  name: 'new',
  operands: 'DIR',
  maxPositionals: 1,
  summary: 'Make a project with a small, complete game to build on.',
  flags: {},
  run({ positionals: [given] }) {
    if (!given) throw new UsageError('Name a folder for the new game, such as my-game.');
    const folder = normalize(given);
    refusePathThatBreaksVite(folder);
    if (!isEmptyFolder(folder)) {
      throw new Error(`The folder "${folder}" is not empty: name an empty or a new one.`);
    }
    if (!existsSync(join(packageRoot, 'dist/lib'))) {
      throw new Error('The package is not built yet: run "npm run build" first.');
    }
    // The project is made elsewhere first, so that a failure leaves no half of one.
    const scratch = mkdtempSync(join(tmpdir(), 'liftoff-new-'));
    try {
      writeProject(join(scratch, 'project'), idFor(folder));
      packSelf(join(scratch, 'package'), join(scratch, 'project/vendor'));
      copyProject(join(scratch, 'project'), folder);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
    const quoted = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
    const lines = ['Your game is ready. To play it:', '', `  cd ${quoted}`, '  npm install'];
    for (const line of [...lines, '  npm start']) printLine(line);
  },
};

/** The folder's name, in the letters that both npm and a URL allow. */
function idFor(folder: string): string {
  const name = basename(resolve(folder)).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return name.match(/[a-z0-9]+/g)?.join('-') ?? 'my-game';
}

function writeJson(path: string, value: object): void {
  writeText(path, 'file', `${JSON.stringify(value, null, 2)}\n`);
}

function writeProject(project: string, id: string): void {
  const { dependencies, devDependencies } = packageInfo;
  const { phaser, typescript, vite, vitest } = devDependencies;
  cpSync(join(packageRoot, 'starter'), project, { recursive: true });
  const definition = readFileSync(join(project, DEFINITION), 'utf8');
  writeText(join(project, DEFINITION), 'game', definition.replace("id: 'firefly'", `id: '${id}'`));
  writeText(join(project, '.gitignore'), 'file', 'node_modules/\ndist/\n');
  writeJson(join(project, 'tsconfig.json'), TSCONFIG);
  writeJson(join(project, 'package.json'), {
    name: id === packageInfo.name ? 'my-game' : id,
    private: true,
    type: 'module',
    scripts: {
      start: `liftoff-arcade dev ${MANIFEST}`,
      test: `tsc && liftoff-arcade check ${MANIFEST} && vitest run`,
      profile: `liftoff-arcade profile ${MANIFEST}`,
      build: `liftoff-arcade build ${MANIFEST}`,
    },
    dependencies: { bitecs: dependencies.bitecs, [packageInfo.name]: `file:${TARBALL}`, phaser },
    devDependencies: { typescript, vite, vitest },
  });
}

/** The package is on no registry, so the project keeps this very copy of it as a tarball. */
function packSelf(scratch: string, destination: string): void {
  for (const name of ['dist', 'starter', 'docs', 'LICENSE', 'README.md']) {
    cpSync(join(packageRoot, name), join(scratch, name), { recursive: true });
  }
  // Without its scripts, npm doesn't try to build it again.
  writeJson(join(scratch, 'package.json'), { ...packageInfo, scripts: {} });
  // npm is a batch file on Windows, hence the shell.
  const { status, stderr } = spawnSync('npm pack --no-dry-run', { cwd: scratch, shell: true });
  if (status !== 0)
    throw new Error(`Could not pack the package with npm: ${String(stderr).trim()}`);
  mkdirSync(destination);
  cpSync(join(scratch, basename(TARBALL)), join(destination, basename(TARBALL)));
}

function copyProject(project: string, folder: string): void {
  try {
    // The folder may be a link, which `cpSync` would refuse to copy a folder onto.
    for (const name of readdirSync(project)) {
      cpSync(join(project, name), join(folder, name), { recursive: true });
    }
  } catch (cause) {
    throw explain(`write the project to "${folder}"`, cause);
  }
}
