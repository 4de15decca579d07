import { SourceMap, type SourceMapPayload } from 'node:module';
import { relative } from 'node:path';
import { normalizePath, type Plugin, type ViteDevServer } from 'vite';

/** Answers the page's question of which file and line a position in the compiled code comes from. */
export const sourceLines: Plugin = {
  name: 'source-lines',
  apply: 'serve',
  configureServer(server): void {
    server.middlewares.use('/@liftoff-arcade/source-line', (request, response, next) => {
      const position = new URLSearchParams(request.url?.split('?')[1]).get('at') ?? '';
      sourceOf(server, position).then((source) => response.end(source), next);
    });
  },
};

/** Turns `http://host/game.ts?t=1:20:5` into `game.ts:23`. */
async function sourceOf(
  { environments, config }: ViteDevServer,
  position: string,
): Promise<string> {
  const [, url = '', line, column] = /^\w+:\/\/[^/]+(.*):(\d+):(\d+)$/.exec(position) ?? [];
  const module = await environments.client.moduleGraph.getModuleByUrl(decodeURI(url));
  if (!module?.file) return position;
  const map = module.transformResult?.map as SourceMapPayload | undefined;
  // Source maps count from 0. A file that needed no compiling has no map.
  const entry = map?.mappings ? new SourceMap(map).findEntry(+line - 1, +column - 1) : {};
  const sourceLine = 'originalLine' in entry ? Number(entry.originalLine) + 1 : line;
  return `${normalizePath(relative(config.root, module.file))}:${sourceLine}`;
}
