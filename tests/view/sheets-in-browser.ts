import { deepEqual, match, ok } from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { bundleScript } from '#tools/support/bundle';

const svg = (attributes, content = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`;

/** Checks that every picture looks in a sheet as it does alone, and that a bad one is named. */
export async function checkSheets({ addScript, evaluate }) {
  const entry = fileURLToPath(new URL('sheet-probes.ts', import.meta.url));
  await addScript(`${await bundleScript(entry, 'sheets')}; window.sheets = sheets`);
  const { count, different } = await evaluate(() => window.sheets.compareWithAlone());
  ok(count > 300, `Only ${count} pictures were compared.`);
  deepEqual(different, []);

  const good = `<?xml version="1.0"?>\n${svg(`width='8px' height='8px'`)}`;
  const errorOf = (bad) => evaluate((files) => window.sheets.errorOf(files), { good, bad });
  match(await errorOf(svg('width="8" height="8"', '<g>')), /^The picture bad.svg could not be/);
  match(await errorOf(svg('viewBox="0 0 8 8"')), /bad.svg .* has no width and height in pixels/);
}
