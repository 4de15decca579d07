import { createServer, type Server } from 'node:http';
import sirv from 'sirv';
import { isolationHeaders } from './isolation-headers.ts';

export function createSiteServer(folder: string): Server {
  // `dev` looks at the disk on each request, so a rebuild can't leave the server with stale files.
  const serveFile = sirv(folder, { dev: true, etag: true });
  return createServer((request, response) => {
    for (const [name, value] of Object.entries(isolationHeaders)) response.setHeader(name, value);
    serveFile(request, response);
  });
}
