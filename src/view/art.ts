import type Phaser from 'phaser';
import { el, pictureUrl } from './ui/dom.ts';

/** One of several pictures that lie side by side in an image. */
export interface SheetPicture {
  readonly sheet: HTMLImageElement;
  readonly x: number;
  readonly width: number;
  readonly height: number;
}

export type Picture = HTMLImageElement | SheetPicture;

/** A game's loaded pictures, by name. */
export type Art<P extends Picture = Picture> = ReadonlyMap<string, P>;

/** Art that a 2D canvas can draw as it is. */
export type Images = Art<HTMLImageElement>;

/** Pixels between the pictures of an atlas, so that none bleeds into its neighbour. */
const PADDING = 2;
const ATLAS_WIDTH = 2048;

/** The scale and pictures that each atlas was painted from, so that a restart can reuse the atlas. */
const atlasInputs = new WeakMap<Phaser.Textures.Texture, readonly unknown[]>();

export const nameOf = (path: string): string => path.replace(/^.*\/|\.svg$/g, '');

function throwMissing(name: string): never {
  throw new Error(`There is no picture named "${name}".`);
}

export const imageNamed = <P extends Picture>(art: Art<P>, name: string): P =>
  art.get(name) ?? throwMissing(name);

export function svgNamed(files: Readonly<Record<string, string>>, name: string): string {
  return Object.entries(files).find(([path]) => nameOf(path) === name)?.[1] ?? throwMissing(name);
}

/** By its text. Each takes some milliseconds, and games and skins share many. */
const decoded = new Map<string, Promise<HTMLImageElement>>();

export function decodeSvg(svg: string): Promise<HTMLImageElement> {
  if (!decoded.has(svg)) {
    const image = el('img', { src: pictureUrl(svg) });
    decoded.set(
      svg,
      image.decode().then(() => image),
    );
  }
  return decoded.get(svg)!;
}

/** Takes the text of each SVG, by its name or by its path, as `import.meta.glob` gives it. */
export const decodeArt = (files: Readonly<Record<string, string>>): Promise<Images> =>
  nameArt(files, decodeSvg);

export async function nameArt<P extends Picture>(
  files: Readonly<Record<string, string>>,
  decode: (svg: string) => Promise<P>,
): Promise<Art<P>> {
  const names = new Set<string>();
  const entries = Object.entries(files).map(async ([path, svg]) => {
    const name = nameOf(path);
    if (names.has(name)) throw new Error(`Two pictures are called ${name}.svg.`);
    names.add(name);
    const image = await decode(svg).catch(({ message }: Error) => {
      throw new Error(`The picture ${name}.svg could not be read. ${message}`);
    });
    return [name, image] as const;
  });
  return new Map(await Promise.all(entries));
}

interface AtlasFrame {
  readonly name: string;
  readonly picture: Picture;
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
}

function drawFrames(atlas: CanvasRenderingContext2D, frames: AtlasFrame[], scale: number): void {
  const bySheet = new Map<HTMLImageElement, [left: number, frame: AtlasFrame][]>();
  for (const frame of frames) {
    const { picture, x, y, width, height } = frame;
    if (!('sheet' in picture)) atlas.drawImage(picture, x, y, width, height);
    else
      bySheet.set(picture.sheet, [
        ...(bySheet.get(picture.sheet) ?? []),
        [picture.x * scale, frame],
      ]);
  }
  // Firefox and Safari rasterise all of a sheet to draw any part of it, so each is drawn once.
  const raster = el('canvas');
  for (const [sheet, parts] of bySheet) {
    Object.assign(raster, { width: sheet.width * scale, height: sheet.height * scale });
    raster.getContext('2d')?.drawImage(sheet, 0, 0, raster.width, raster.height);
    for (const [left, frame] of parts) {
      const [width, height] = [Math.ceil(frame.width), Math.ceil(frame.height)];
      atlas.drawImage(raster, left, 0, width, height, frame.x, frame.y, width, height);
    }
  }
}

/** Rasterises `art` into one texture with a frame per picture. Replaces any texture named `key`. */
export function paintAtlas(
  textures: Phaser.Textures.TextureManager,
  key: string,
  art: Art,
  scale: number,
): void {
  const inputs = [scale, art.size, ...[...art].flat()];
  if (atlasInputs.get(textures.get(key))?.every((part, i) => part === inputs[i])) return;
  const frames = [...art].map(([name, picture]): AtlasFrame => {
    // An image of its own can be stretched to whole pixels.
    const fit = (size: number): number => ('sheet' in picture ? size : Math.ceil(size));
    const [width, height] = [fit(picture.width * scale), fit(picture.height * scale)];
    return { name, picture, x: 0, y: 0, width, height };
  });
  let [x, y, right, bottom] = [PADDING, PADDING, 0, 0];
  for (const frame of frames.sort((a, b) => b.height - a.height)) {
    if (x + frame.width > ATLAS_WIDTH) [x, y] = [PADDING, Math.max(y, bottom)];
    Object.assign(frame, { x, y });
    x += Math.ceil(frame.width) + PADDING;
    right = Math.max(right, x);
    bottom = Math.max(bottom, y + Math.ceil(frame.height) + PADDING);
  }
  const canvas = el('canvas', { width: right, height: bottom });
  drawFrames(canvas.getContext('2d')!, frames, scale);
  if (textures.exists(key)) textures.remove(key);
  const texture = textures.create(key, canvas, right, bottom);
  if (!texture) return;
  texture.add('__BASE', 0, 0, 0, right, bottom);
  for (const frame of frames) {
    texture.add(frame.name, 0, frame.x, frame.y, frame.width, frame.height);
  }
  atlasInputs.set(texture, inputs);
}
