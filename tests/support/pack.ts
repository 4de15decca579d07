import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packageRoot } from '#cli/package-info';

const GENERATED = ['.git', 'node_modules', 'dist', 'test-results'];

/** Copies the checkout into `folder`, and runs `npm pack` there. */
export function packCheckout(folder: string) {
  const filter = (path: string) => !GENERATED.includes(basename(path));
  cpSync(packageRoot, folder, { recursive: true, filter });
  symlinkSync(join(packageRoot, 'node_modules'), join(folder, 'node_modules'), 'junction');
  // Vitest's NODE_ENV would make this a development build.
  const env = { ...process.env, NODE_ENV: 'production', ARCADE_URL: '' };
  const packed = spawnSync('npm pack', { cwd: folder, env, shell: true, encoding: 'utf8' });
  if (packed.status !== 0) throw new Error(packed.stderr);
  return { tarball: join(folder, packed.stdout.trim().split('\n').at(-1)), stderr: packed.stderr };
}
