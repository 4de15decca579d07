import { createServer as createHttpServer } from 'node:http';
import type { createServer, InlineConfig } from 'vite';
import type { Values } from './arguments.ts';
import { listen, readPort, serverFlags } from './listen.ts';

const DEFAULT_PORT = 5173;

export const devServerFlags = serverFlags(DEFAULT_PORT);

/** Starts Vite's development server on the port that the flags ask for. Returns its URL. */
export async function startDevServer(
  createViteServer: typeof createServer,
  config: InlineConfig,
  values: Values,
): Promise<string> {
  // Listening before Vite starts makes a busy port the only thing printed.
  const server = createHttpServer();
  const url = await listen(server, readPort(values, DEFAULT_PORT));
  try {
    const vite = await createViteServer({
      ...config,
      server: { middlewareMode: true, ws: { server } },
    });
    server.on('request', vite.middlewares);
    return url;
  } catch (error) {
    server.close();
    throw error;
  }
}
