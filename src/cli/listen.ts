import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readInteger, type Flags, type Values } from './arguments.ts';
import { openBrowser } from './open-browser.ts';
import { printLine } from './print.ts';

const loopback = '127.0.0.1';

export function serverFlags(defaultPort: number): Flags {
  return {
    port: { value: 'N', help: `Port to listen on (default ${defaultPort}; 0 picks a free one)` },
    'no-open': { help: "Don't open a browser" },
  };
}

export function readPort(values: Values, defaultPort: number): number {
  return readInteger(values, 'port', 65_535) ?? defaultPort;
}

/**
 * Listens on this computer only, and returns the URL. A busy port is an error, because a browser
 * keeps saved data for each port, and another port would seem to have lost the player's scores.
 */
export async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, loopback), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem = code === 'EADDRINUSE' ? 'is already in use' : `can't be opened (${code})`;
    throw new Error(`Port ${port} ${problem}: choose another with --port.`, { cause });
  }
  return `http://${loopback}:${(server.address() as AddressInfo).port}/`;
}

export function announce(url: string, values: Values, title = 'Liftoff Arcade'): void {
  printLine(`${title} is at ${url} (Ctrl+C stops it)`);
  if (!values.has('no-open')) openBrowser(url);
}
