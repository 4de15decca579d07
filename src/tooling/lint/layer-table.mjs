import { relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../../..', import.meta.url));

export const simulation = ['engine', 'components', 'systems', 'games'];
const services = ['input', 'storage', 'profiler', 'links'];
const headless = [...simulation, 'index', 'public', ...services];

/** Each layer's place, and the layers it may import besides itself. */
export const layerTable = {
  engine: { path: 'src/engine', imports: [] },
  components: { path: 'src/components', imports: ['engine'] },
  systems: { path: 'systems', imports: ['engine', 'components'] },
  games: { path: 'src/games', imports: ['engine', 'components', 'systems'] },
  index: { path: 'src/index', imports: [...simulation, 'profiler', 'links', 'public'] },
  public: { path: 'src/public', imports: ['engine', 'components', 'systems'] },
  links: { path: 'src/links', imports: ['engine'] },
  input: { path: 'src/input', imports: headless },
  storage: { path: 'src/storage', imports: headless },
  profiler: { path: 'src/profiler', imports: [...simulation, ...services] },
  assets: { path: 'assets', imports: [] },
  view: { path: 'src/view', imports: [...headless, 'assets'] },
  app: { path: 'src/app', imports: [...headless, 'assets', 'view'] },
  scenes: { path: 'scenes', imports: [...headless, 'assets', 'view', 'app'] },
  main: { path: 'src/main', imports: [...headless, 'assets', 'view', 'app', 'scenes'] },
  cli: { path: 'src/cli', imports: headless },
  tooling: { path: 'src/tooling', imports: [...headless, 'cli'] },
};

/** The layer that holds a file, or undefined for tests and configuration. */
export function layerOf(file) {
  const path = relative(root, file).replaceAll(sep, '/');
  return Object.keys(layerTable).find((name) => {
    const place = layerTable[name].path;
    return path === place || path.startsWith(`${place}/`) || path.startsWith(`${place}.`);
  });
}
