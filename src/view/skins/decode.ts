import type { World } from '#engine';
import { decodeArt, type Art, type Images, type Picture } from '../art.ts';
import type { GameView, ViewContext, ViewFactory } from '../manifest.ts';
import { decodeInSheets } from '../sheets.ts';
import { repaint, SKINS, type Figure, type Outfit } from './table.ts';

type Files = Readonly<Record<string, string>>;

/** The file names of each 2D figure's pictures. */
const PICTURES = {
  fox: /(^|\/)(fox|hopper)[\w-]*(\.svg)?$/,
  rocket: /(^|\/)(racer(-\w+)?|paper-rocket|rocket|rocket-wrecked)(\.svg)?$/,
};

/** The Classic rocket has more colours than a skin. These are the colours of each part of a skin. */
const ROCKET_SHADES: Readonly<Record<string, readonly string[]>> = {
  hull: ['#f3ede8', '#f0e8e2'],
  shade: ['#b3b4d6', '#b0abc0'],
  trim: ['#d63f2a', '#a92c2c', '#ffa850', '#b0452c'],
  sheen: ['#ffd27a'],
  glass: ['#21427c'],
};

function withSkinColours(svg: string, figure: Figure): string {
  if (figure !== 'rocket') return svg;
  return svg.replace(/#\w{6}/g, (colour) => {
    const part = Object.keys(ROCKET_SHADES).find((name) => ROCKET_SHADES[name].includes(colour));
    return part ? SKINS.rocket[0].paint[part] : colour;
  });
}

/** Decodes the pictures in every skin, so that any run starts at once. Gives them by outfit. */
async function decodeWithSkins<P extends Picture>(
  files: Files,
  decode: (files: Files) => Promise<Art<P>>,
): Promise<(outfit: Outfit) => Art<P>> {
  const figures = Object.keys(PICTURES) as (keyof typeof PICTURES)[];
  const repainted = figures.flatMap((figure) => {
    const figureFiles = Object.entries(files).filter(([path]) => PICTURES[figure].test(path));
    return SKINS[figure].slice(1).map(async (skin) => {
      const texts = figureFiles.map(
        ([path, svg]) => [path, repaint(withSkinColours(svg, figure), figure, skin)] as const,
      );
      return [skin, await decode(Object.fromEntries(texts))] as const;
    });
  });
  const [plain, entries] = await Promise.all([decode(files), Promise.all(repainted)]);
  const bySkin = new Map(entries);
  return (outfit) =>
    new Map([...plain, ...figures.flatMap((figure) => [...(bySkin.get(outfit[figure]) ?? [])])]);
}

/** For `Sprites` and `Particles`. */
export const decodeSprites = (files: Files): Promise<(outfit: Outfit) => Art> =>
  decodeWithSkins(files, decodeInSheets);

/** For a 2D canvas, which draws them afresh on each frame. */
export const decodeImages = (files: Files): Promise<(outfit: Outfit) => Images> =>
  decodeWithSkins(files, decodeArt);

type LoadWithSkins<A> = <W extends World>(
  files: Files,
  createView: (context: ViewContext<W>, art: A) => GameView,
) => Promise<ViewFactory>;

function loaderOf<A>(decode: (files: Files) => Promise<(outfit: Outfit) => A>): LoadWithSkins<A> {
  return async (files, createView) => {
    const artIn = await decode(files);
    return (context) =>
      createView(context as Parameters<typeof createView>[0], artIn(context.outfit));
  };
}

/** Gives each view its art in the player's skins. */
export const loadWithSkins = loaderOf(decodeSprites);
export const loadImagesWithSkins = loaderOf(decodeImages);
