import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { minifySync, normalizePath, type HtmlTagDescriptor, type Plugin } from 'vite';
import { libraryModule, libraryRoot } from './library.ts';
import type { Site } from './site.ts';

const ENTRY = '/@liftoff-arcade/entry.js';
const STYLES = join(libraryRoot, 'src/view/styles/index.css');

const readPage = (): string => readFileSync(join(libraryRoot, 'index.html'), 'utf8');
const quotePath = (path: string): string => JSON.stringify(normalizePath(path));
const devUrlOf = (path: string): string => `/@fs/${normalizePath(path).replace(/^\//, '')}`;
const inHead = (tag: string, attrs: HtmlTagDescriptor['attrs']): HtmlTagDescriptor => ({
  tag,
  attrs,
  injectTo: 'head',
});

function entryOf({ main, exportsGame }: Site): string {
  const styles = `import ${quotePath(STYLES)};`;
  if (!exportsGame) return `${styles} import ${quotePath(main)};`;
  return `${styles}
    import { startArcade } from 'liftoff-arcade/site';
    import * as module from ${quotePath(main)};
    startArcade({ games: [{ ...module }.default] });`;
}

/** Gives the site its page, which is the same for every game but for its titles and its script. */
export function page(site: Site & { icon: string }, address: string): Plugin[] {
  let file: string;
  const serve: Plugin = {
    name: 'page',
    enforce: 'pre',
    config: ({ root = '.' }) => ({
      appType: 'custom',
      build: { rolldownOptions: { input: join(root, 'index.html') } },
    }),
    configResolved: ({ root }) => void (file = normalizePath(join(root, 'index.html'))),
    resolveId(id): string | undefined {
      if (id === ENTRY) return id;
      return ['index.html', file].includes(normalizePath(id)) ? file : undefined;
    },
    load: (id) => (id === ENTRY ? entryOf(site) : id === file ? readPage() : undefined),
    // It is imported only for what it does, even from a package that says it has no side effects.
    transform: (_, id) =>
      id === normalizePath(site.main) ? { moduleSideEffects: true } : undefined,
    configureServer(server): void {
      server.middlewares.use((request, response, next) => {
        if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? '')) return next();
        server.transformIndexHtml('/index.html', readPage()).then((html) => {
          response.writeHead(200, { ...server.config.server.headers, 'Content-Type': 'text/html' });
          response.end(html);
        }, next);
      });
    },
    transformIndexHtml: {
      order: 'pre',
      handler(_html, { server }): HtmlTagDescriptor[] {
        // Each is a script of its own, so that the first still runs when the game's code is broken.
        const scripts = server ? [devUrlOf(libraryModule('src/app/dev-errors')), ENTRY] : [ENTRY];
        return scripts.map((src) => inHead('script', { type: 'module', src }));
      },
    },
  };
  const describe: Plugin = {
    name: 'page-head',
    transformIndexHtml(html, { server }) {
      const minify = (code: string): string => minifySync('page.js', code).code;
      const urlOf = (path: string): string => (server ? devUrlOf(path) : `./${basename(path)}`);
      return {
        // Vite ships the page's own script as it is written, and every first visit downloads it.
        html: server ? html : html.replace(/(?<=<script>)[^]*?(?=<\/script>)/, minify),
        tags: headOf(site, urlOf, address),
      };
    },
  };
  return [serve, describe];
}

function headOf(
  { title, description = title, icon, appIcons = [], preview }: Site & { icon: string },
  urlOf: (path: string) => string,
  address: string,
): HtmlTagDescriptor[] {
  const appleIcon = appIcons.find(({ purpose }) => purpose === 'apple');
  // Many chat apps show a preview only from a whole URL.
  const image = preview && (address ? address + basename(preview) : urlOf(preview));
  const previewTags = Object.entries({ type: 'website', title, description, image });
  return [
    { tag: 'title', children: title.replace(/[&<]/g, (one) => `&#${one.charCodeAt(0)};`) },
    inHead('meta', { name: 'description', content: description }),
    inHead('meta', { name: 'twitter:card', content: preview ? 'summary_large_image' : 'summary' }),
    ...previewTags.flatMap(([name, content]) =>
      content ? inHead('meta', { property: `og:${name}`, content }) : [],
    ),
    inHead('link', { rel: 'icon', href: urlOf(icon) }),
    ...(appleIcon
      ? [inHead('link', { rel: 'apple-touch-icon', href: urlOf(appleIcon.file) })]
      : []),
  ].map((tag) => ({ ...tag, injectTo: 'head' }));
}
