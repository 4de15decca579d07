import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { inject, onTestFinished } from 'vitest';
import { packageRoot } from '#cli/package-info';
import { occupyPort } from './busy-port.ts';

export function runNode(args, cwd = packageRoot) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return { status, stdout, stderr };
}

export const arcade = (...args) => runNode([inject('command'), ...args]);

/** Starts a server that ends with the test, and returns the URL that it prints. */
export function startServer(args, cwd = packageRoot, env = process.env) {
  const child = spawn(process.execPath, args, { cwd, env });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return new Promise<string>((resolve, reject) => {
    let output = '';
    child.stderr.on('data', (chunk) => (output += chunk));
    child.stdout.on('data', (chunk) => {
      output += chunk;
      const url = /(http:\S+)\s/.exec(output);
      if (url) resolve(url[1]);
    });
    child.on('close', () => reject(new Error(`The server stopped: ${output}`)));
  });
}

/** A port that stays busy until the test ends. */
export async function busyPort() {
  const { port, close } = await occupyPort();
  onTestFinished(close);
  return port;
}
