import { decodeArt, type Art } from '../art.ts';
import { repaint, SKINS, type Outfit } from './table.ts';

/** The file names of each flat figure's pictures. */
const PICTURES = {
  fox: /(^|\/)(fox|hopper)[\w-]*\.svg$/,
  rocket: /(^|\/)(racer|paper-rocket)\.svg$/,
};

/** As `decodeArt`, in every skin, so that a run in any of them starts at once. */
export async function decodeWardrobe(
  files: Readonly<Record<string, string>>,
): Promise<(outfit: Outfit) => Art> {
  const figures = Object.keys(PICTURES) as (keyof typeof PICTURES)[];
  const repainted = figures.flatMap((figure) => {
    const own = Object.entries(files).filter(([path]) => PICTURES[figure].test(path));
    return SKINS[figure].slice(1).map(async (skin) => {
      const texts = own.map(([path, svg]) => [path, repaint(svg, figure, skin)] as const);
      return [skin, await decodeArt(Object.fromEntries(texts))] as const;
    });
  });
  const [plain, entries] = await Promise.all([decodeArt(files), Promise.all(repainted)]);
  const bySkin = new Map(entries);
  return (outfit) =>
    new Map([...plain, ...figures.flatMap((figure) => [...(bySkin.get(outfit[figure]) ?? [])])]);
}
