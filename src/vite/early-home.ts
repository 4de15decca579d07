import { posix } from 'node:path';
import { minifySync, normalizePath, runnerImport, type Plugin, type Rolldown } from 'vite';
import { ALIASES, libraryModule, libraryRoot } from './library.ts';

type Bundle = Rolldown.OutputBundle;

/** A manifest may import these, which can't be loaded outside a browser. */
const FOR_BROWSERS = /^(phaser|zzfx)($|\/)|\.css$/;
const STAND_IN = normalizePath(libraryModule('src/cli/stand-in'));

/** A featured game's code, by each module's path in the package. */
interface FeaturedCode {
  /** What it imports as it starts. */
  readonly imports: readonly string[];
  /** A module to run while the arcade's own code is still downloading. */
  readonly preload: string;
}

/**
 * Puts a newcomer's Home in the page, so that it can be seen and pressed before the code arrives.
 * `codeByGame` is by id, as the game that Home features may be removed.
 */
export function earlyHome(codeByGame: Readonly<Partial<Record<string, FeaturedCode>>>): Plugin {
  // What the build has worked out about each game's rules, which saves loading them again.
  const lazyRules = new Map<string, string>();
  const outsideBrowser: Plugin = {
    name: 'outside-browser',
    enforce: 'pre',
    resolveId: (id) => (FOR_BROWSERS.test(id) ? STAND_IN : undefined),
    transform: (code, id) => (id === STAND_IN ? `${code}; loading.isUnderWay = true;` : undefined),
    load: (id) => lazyRules.get(id),
  };
  return {
    name: 'early-home',
    apply: 'build',
    transform: { filter: { id: /\?lazy$/ }, handler: (code, id) => void lazyRules.set(id, code) },
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {}, chunk }): Promise<string> {
        const { module } = await runnerImport<typeof import('../early-home.ts')>(
          libraryModule('src/early-home'),
          {
            root: libraryRoot,
            logLevel: 'error',
            resolve: { alias: ALIASES },
            plugins: [outsideBrowser],
          },
        );
        const markup = module.markupOfHome({
          titleMarkup: /<title>(.*)<\/title>/.exec(html)?.[1] ?? '',
          urlOf: (picture) => builtUrlOf(picture, bundle),
        });
        const { imports = [], preload } = codeByGame[module.games.featured?.id ?? ''] ?? {};
        const preloaded = chunksOf(preload ? [preload] : [], bundle);
        if (preloaded.includes(chunk!))
          throw new Error(`${preload} imports the menus or Phaser, and so would wait for them.`);
        // The largest go first, so that the link is not left with one long download at the end.
        const others = chunksOf(imports, bundle)
          .filter((one) => one !== chunk && !preloaded.includes(one))
          .sort((a, b) => b.code.length - a.code.length);
        const urls = [preloaded, others].map((chunks) =>
          JSON.stringify(chunks.map(({ fileName }) => `./${fileName}`)),
        );
        const { code } = minifySync('page.js', `(${String(module.showEarlyHome)})(${urls.join()})`);
        const added = `<template id="early-home">${markup}</template><script>${code}</script>`;
        return withStylesInline(html, bundle).replace('</main>', () => `</main>${added}`);
      },
    },
  };
}

/** Moves the style sheet into the page, which spares the first paint a round trip. */
function withStylesInline(html: string, bundle: Bundle): string {
  return html.replace(/<link rel="stylesheet"[^>]* href="\.\/(.+?)">/, (_, file: string) => {
    const { source } = bundle[file] as Rolldown.OutputAsset;
    delete bundle[file];
    return `<style>${String(source).replaceAll('url(./', `url(./${posix.dirname(file)}/`)}</style>`;
  });
}

/** `picture` is what an import gives outside a build: a path from the root, or a small file's data. */
function builtUrlOf(picture: string, bundle: Bundle): string {
  if (picture.startsWith('data:')) return picture;
  const path = picture.replace(/^\/|\?.*/g, '');
  const file = Object.values(bundle).find(
    (one) => one.type === 'asset' && one.originalFileNames.includes(path),
  );
  if (!file) throw new Error(`Home's picture ${path} is not in the build.`);
  return `./${file.fileName}`;
}

/** The files that hold these modules, and all that those import. */
function chunksOf(modules: readonly string[], bundle: Bundle): Rolldown.OutputChunk[] {
  const chunks = Object.values(bundle).filter((one) => one.type === 'chunk');
  const files = new Set(
    modules.map((path) => {
      const id = normalizePath(libraryModule(path));
      const holder = chunks.find((one) => one.facadeModuleId === id || one.moduleIds.includes(id));
      if (!holder) throw new Error(`The module ${path} is not in the build.`);
      return holder;
    }),
  );
  for (const { imports } of files) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) files.add(chunk);
  }
  return [...files];
}
