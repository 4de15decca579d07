import { createServer, type ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';
import { listen } from '#cli/listen';

export interface Meter {
  url: string;
  /** The gzipped size of each path that was asked for. */
  sizes: Map<string, number>;
  close(): void;
}

interface Answer {
  status: number;
  type: string;
  body: Buffer;
}

type Send = (response: ServerResponse, body: Buffer) => void;

/** Passes requests on to the site. Unlike the page's events, it sees the browser's own too. */
export async function startMeter(
  siteUrl: string,
  send: Send = (response, body) => response.end(body),
): Promise<Meter> {
  const sizes = new Map<string, number>();
  const answers = new Map<string, Promise<Answer>>();
  const ask = async (path: string): Promise<Answer> => {
    const answer = await fetch(new URL(siteUrl).origin + path);
    const type = answer.headers.get('content-type') ?? 'text/plain';
    return { status: answer.status, type, body: gzipSync(await answer.arrayBuffer()) };
  };
  const server = createServer(async ({ url: path = '/' }, response) => {
    const answer = answers.get(path) ?? ask(path);
    answers.set(path, answer);
    const { status, type, body } = await answer;
    sizes.set(path, body.length);
    response.writeHead(status, { 'content-type': type, 'content-encoding': 'gzip' });
    send(response, body);
  });
  const url = new URL(new URL(siteUrl).pathname, await listen(server, 0)).href;
  return { url, sizes, close: () => server.close().closeAllConnections() };
}
