import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

/** Only the layout goes, as the looks find colours and `<!--extra-->` by their exact text. */
const minify = (svg: string): string => svg.replace(/>\s+</g, '><').trim();

/** Minifies the SVG files that are imported as text or copied. Vite does those that it inlines. */
export const minifySvg: Plugin = {
  name: 'minify-svg',
  apply: 'build',
  enforce: 'pre',
  load: {
    filter: { id: /\.svg\?raw$/ },
    async handler(id): Promise<string> {
      const svg = await readFile(id.replace(/\?raw$/, ''), 'utf8');
      return `export default ${JSON.stringify(minify(svg))};`;
    },
  },
  generateBundle(_options, bundle): void {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.svg')) continue;
      file.source = minify(Buffer.from(file.source).toString());
    }
  },
};
