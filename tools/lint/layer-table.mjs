import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const simulation = ['engine', 'components', 'systems', 'public', 'sim', 'games'];
const services = ['input', 'storage', 'profiler', 'links', 'check'];
const shared = ['engine', 'components', 'systems'];
const packaged = [...simulation, 'index', ...services];
/** The site knows a game only by its manifest. */
const site = [...shared, ...services, 'assets'];

/** Each layer's place, and the layers it may import besides itself. The first place that fits counts. */
export const layerTable = {
  engine: { path: 'src/engine', imports: [] },
  components: { path: 'src/components', imports: ['engine'] },
  systems: { path: 'systems', imports: ['engine', 'components'] },
  sim: { path: 'src/games/*/sim', imports: [...shared, 'public'] },
  'game view': {
    path: 'src/games/*/*',
    imports: [...site, 'sim', 'view', 'public', 'public view'],
  },
  games: { path: 'src/games', imports: [...shared, 'sim'] },
  index: { path: 'src/index', imports: packaged },
  public: { path: 'src/public/(engine|systems)', imports: shared },
  'public view': { path: 'src/public', imports: ['view', 'start'] },
  links: { path: 'src/links', imports: ['engine'] },
  input: { path: 'src/input', imports: [...shared, ...services] },
  storage: { path: 'src/storage', imports: [...shared, ...services] },
  profiler: { path: 'src/profiler', imports: [...shared, ...services] },
  check: { path: 'src/check', imports: [...shared, ...services] },
  assets: { path: 'assets', imports: [] },
  offline: { path: 'src/offline', imports: [] },
  view: { path: 'src/view', imports: site },
  app: { path: 'src/app', imports: [...site, 'view'] },
  scenes: { path: 'scenes', imports: [...site, 'view', 'app'] },
  start: { path: 'src/start', imports: [...site, 'view', 'app', 'scenes'] },
  main: { path: 'src/(main|manifests)', imports: ['storage', 'view', 'start'] },
  'early home': { path: 'src/early-home', imports: ['assets', 'view', 'app', 'main'] },
  cli: { path: 'src/cli', imports: [...packaged, 'vite'] },
  vite: { path: 'src/vite', imports: ['cli', 'view', 'early home'] },
};

const pathOf = (file) => relative(root, file).replaceAll(sep, '/');

/** The layer that holds a file, or undefined for tests, tools and configuration. */
export function layerOf(file) {
  return Object.keys(layerTable).find((name) => {
    const place = layerTable[name].path.replaceAll('*', '[^/]+');
    return new RegExp(`^${place}($|[/.])`).test(pathOf(file));
  });
}

/** The games that a game is made of, and so may import. */
export const builtOn = { voyage: ['jump-overdrive', 'asteroids-overdrive', 'space-overdrive'] };

/** These games show that the package's entries are enough, so they may import nothing else of ours. */
export const builtOnPublicEntries = ['asteroids', 'jump', 'space'];

/** The id of the game whose folder or assets hold a file. */
export function gameOf(file) {
  const id = /^(?:src\/games|assets)\/([^/]+)\//.exec(pathOf(file))?.[1];
  return id && existsSync(join(root, 'src/games', id)) ? id : undefined;
}
