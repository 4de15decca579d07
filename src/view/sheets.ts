// A browser makes a whole page for each SVG image. Hundreds take seconds, and slow every later task.
import { decodeSvg, nameArt, type Art, type SheetPicture } from './art.ts';

/** At the atlas's largest scale, a sheet still fits on any canvas. */
const SHEET_WIDTH = 1024;

/** By its text, as games and skins share many. */
const decoded = new Map<string, Promise<SheetPicture>>();

/** An atlas is scaled in quarter steps, so a multiple of four always lands on a whole pixel. */
const roomFor = (size: number): number => 4 * Math.ceil(size / 4 + 1);

/** NaN if the picture does not state it. */
const sizeOf = (svg: string, side: 'width' | 'height'): number =>
  Number(
    new RegExp(`\\s${side}=["']([\\d.]+)(px)?["']`).exec(/<svg[^>]*/.exec(svg)?.[0] ?? '')?.[1],
  );

/** Joins SVGs into one, side by side. Each keeps its ids to itself, and is cut off at its edges. */
async function decodeSheet(svgs: readonly string[]): Promise<SheetPicture[]> {
  let [right, bottom, parts] = [0, 0, ''];
  const cells = svgs.map((svg, i) => {
    const [x, width, height] = [right, sizeOf(svg, 'width'), sizeOf(svg, 'height')];
    if (!width || !height) throw new Error('Its <svg> has no width and height in pixels.');
    const own = svg
      .slice(svg.indexOf('<svg'))
      .replace(/\sid=["']|href=["']#|url\(["']?#/g, `$&p${i}-`);
    parts += `<svg x="${x}" width="${width}" height="${height}" style="overflow:hidden">${own}</svg>`;
    right += roomFor(width);
    bottom = Math.max(bottom, roomFor(height));
    return { x, width, height };
  });
  const sheet = await decodeSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${right}" height="${bottom}">${parts}</svg>`,
  );
  return cells.map((cell) => ({ ...cell, sheet }));
}

/** A style applies to all of a sheet, so only pictures with the same styles share one. */
function groupIntoSheets(svgs: readonly string[]): string[][] {
  const sheets: { styles: string; width: number; svgs: string[] }[] = [];
  // Pictures of like height leave little of a sheet empty.
  for (const svg of svgs.toSorted((a, b) => sizeOf(b, 'height') - sizeOf(a, 'height'))) {
    const [styles, width] = [
      String(svg.match(/<style.*?<\/style>/gs)),
      roomFor(sizeOf(svg, 'width')),
    ];
    const sheet = sheets.find((one) => one.styles === styles && one.width + width <= SHEET_WIDTH);
    if (sheet) {
      sheet.width += width;
      sheet.svgs.push(svg);
    } else sheets.push({ styles, width, svgs: [svg] });
  }
  return sheets.map((sheet) => sheet.svgs);
}

/** Like `decodeArt`, for an atlas of many. Each states its size in pixels, and styles nothing by id. */
export function decodeInSheets(files: Readonly<Record<string, string>>): Promise<Art> {
  const fresh = [...new Set(Object.values(files))].filter((svg) => !decoded.has(svg));
  for (const svgs of groupIntoSheets(fresh)) {
    const pictures = decodeSheet(svgs);
    for (const [i, svg] of svgs.entries()) {
      // One bad picture spoils its sheet. Decoded alone, it can be named.
      const alone = async (): Promise<SheetPicture> => (await decodeSheet([svg]))[0];
      decoded.set(
        svg,
        pictures.then((all) => all[i], alone),
      );
    }
  }
  return nameArt(files, (svg) => decoded.get(svg)!);
}
