import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port that stays busy until `close` is called. */
export async function occupyPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: String(server.address().port), close: () => void server.close() };
}
