// Hooks for Node's module loader, which let it import a game that was written for Vite: TypeScript,
// with pictures, style sheets and Phaser. They run on a thread of their own.
import { readFile } from 'node:fs/promises';
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { transformSync } from 'oxc-transform';
import { packageRoot } from './package-info.ts';

/** A game must use the engine that this command runs, wherever the game's own copy is. */
const OURS = /^(liftoff-arcade|bitecs)($|\/)/;
/** These throw when imported outside a browser, and no rule of a game needs them. */
const FOR_BROWSERS = /^(phaser|zzfx)($|\/)/;
const PACKAGE_URL = `${pathToFileURL(packageRoot).href}/`;
const SCRIPT = /\.([cm]?[jt]s|node)$/;
const TYPESCRIPT = /\.[cm]?ts$/;
/** What Vite tries when an import names no file. */
const ENDINGS = ['.ts', '.js', '/index.ts', '/index.js'];
/** Vite's additions to `import.meta`. A glob of pictures finds nothing, as nothing is drawn. */
const IMPORT_META =
  String.raw`import.meta.env = { BASE_URL: './' }; import.meta.glob = (patterns) => {
  if ([patterns].flat().every((one) => /\.(svg|png|jpe?g|webp|gif|avif)$/.test(one))) return {};
  throw new Error('Outside a browser, import.meta.glob can only name pictures.');
};`.replaceAll('\n', '');

let gameUrl: string;

export const initialize: InitializeHook<string> = (url) => void (gameUrl = url);

export const resolve: ResolveHook = async (specifier, context, next) => {
  const fromHere = { ...context, parentURL: import.meta.url };
  if (FOR_BROWSERS.test(specifier)) return next('./stand-in.js', fromHere);
  if (OURS.test(specifier)) return next(specifier, fromHere);
  const { parentURL } = context;
  // Vite comes with the game's project, and this command may be installed elsewhere.
  const tries = [
    ...(specifier === 'vite' ? [{ specifier, parentURL: gameUrl }] : []),
    ...namesFor(specifier).map((name) => ({ specifier: name, parentURL })),
  ];
  let failure: unknown;
  for (const one of tries) {
    try {
      const found = await next(one.specifier, { ...context, parentURL: one.parentURL });
      return isOwnFile(specifier, found.url)
        ? { ...found, url: inCopyOf(parentURL, found.url) }
        : found;
    } catch (error) {
      failure ??= error;
    }
  }
  if (!specifier.startsWith('.') || !parentURL) throw failure;
  throw new Error(`${fileURLToPath(parentURL)} imports "${specifier}", but there is no such file.`);
};

/** In a checkout, a `#` import is of the engine and the like, which every copy of a game shares. */
const isOwnFile = (specifier: string, url: string): boolean =>
  specifier.startsWith('.') || (specifier.startsWith('#') && !url.startsWith(PACKAGE_URL));

/** A further copy of a game, marked by `?copy`, has its own copy of each of the game's files. */
function inCopyOf(parentUrl: string | undefined, url: string): string {
  const [copy] = /copy=\d+$/.exec(parentUrl ?? '') ?? [];
  return copy ? `${url}${url.includes('?') ? '&' : '?'}${copy}` : url;
}

function namesFor(specifier: string): string[] {
  if (!specifier.startsWith('.')) return [specifier];
  return [specifier, ...ENDINGS.map((ending) => specifier.replace(/(\.js)?$/, ending))];
}

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith('file:') || context.importAttributes.type) return next(url, context);
  const { pathname, searchParams } = new URL(url);
  const path = fileURLToPath(url);
  const module = (source: string): ReturnType<LoadHook> => ({
    format: 'module',
    source,
    shortCircuit: true,
  });
  const value = (text: string): ReturnType<LoadHook> =>
    module(`export default ${JSON.stringify(text)};`);

  if (searchParams.has('lazy'))
    return module(`export * from ${JSON.stringify(inCopyOf(url, url.split('?')[0]))};`);
  if (searchParams.has('raw')) return value(await readFile(path, 'utf8'));
  if (pathname.endsWith('.json')) return module(jsonModule(path, await readFile(path, 'utf8')));
  // Any other asset is imported as its URL.
  if (!SCRIPT.test(pathname)) return value(url.split('?')[0]);
  if (TYPESCRIPT.test(pathname)) return module(compile(path, await readFile(path, 'utf8')));
  const loaded = await next(url, context);
  const isOwnModule = loaded.format === 'module' && !/\/(node_modules|dist\/lib)\//.test(pathname);
  // Node's own syntax errors name no line, so JavaScript is compiled too.
  return isOwnModule ? module(compile(path, await readFile(path, 'utf8'))) : loaded;
};

/** As in Vite, each key that is a plain name is also an export of its own. */
function jsonModule(path: string, text: string): string {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (cause) {
    throw new SyntaxError(`${path} is not valid JSON: ${(cause as Error).message}`);
  }
  const names = Object.keys(value ?? {}).filter((name) => /^(?!default$)[a-z]\w*$/i.test(name));
  const named = names.map(
    (name) => `const _${name} = all.${name}; export { _${name} as ${name} };`,
  );
  return `const all = ${text}; export default all; ${named.join(' ')}`;
}

function compile(path: string, source: string): string {
  const { code, map, errors } = transformSync(path, source, { sourcemap: true });
  const [error] = errors;
  if (error) {
    const line = Buffer.from(source)
      .toString('utf8', 0, error.labels.at(-1)?.start)
      .split('\n').length;
    throw new SyntaxError(`${error.message.replace(/\.$/, '')}. See ${path}:${line}.`);
  }
  const mapUrl = `data:application/json;base64,${Buffer.from(JSON.stringify(map)).toString('base64')}`;
  // The additions share the first line, so that the source map's lines stay true.
  const additions = source.includes('import.meta.') ? IMPORT_META : '';
  return `${additions}${code}\n//# sourceMappingURL=${mapUrl}`;
}
