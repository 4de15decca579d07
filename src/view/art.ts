import type Phaser from 'phaser';
import { el, pictureUrl } from './ui/dom.ts';

/** A game's loaded pictures, by name. */
export type Art = ReadonlyMap<string, HTMLImageElement>;

/** Pixels between the pictures of an atlas, so that none bleeds into its neighbour. */
const PADDING = 2;
const ATLAS_WIDTH = 2048;

/** The scale and pictures that each atlas was painted from, so that a restart can reuse the atlas. */
const atlasInputs = new WeakMap<Phaser.Textures.Texture, readonly unknown[]>();

export const nameOf = (path: string): string => path.replace(/^.*\/|\.svg$/g, '');

function throwMissing(name: string): never {
  throw new Error(`There is no picture named "${name}".`);
}

export const imageNamed = (art: Art, name: string): HTMLImageElement =>
  art.get(name) ?? throwMissing(name);

export function svgNamed(files: Readonly<Record<string, string>>, name: string): string {
  return Object.entries(files).find(([path]) => nameOf(path) === name)?.[1] ?? throwMissing(name);
}

/** By its text. Each takes a millisecond or two, and games and skins share many. */
const decoded = new Map<string, Promise<HTMLImageElement>>();

function decodeOnce(svg: string): Promise<HTMLImageElement> {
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
export async function decodeArt(files: Readonly<Record<string, string>>): Promise<Art> {
  const names = new Set<string>();
  const entries = Object.entries(files).map(async ([path, svg]) => {
    const name = nameOf(path);
    if (names.has(name)) throw new Error(`Two pictures are called ${name}.svg.`);
    names.add(name);
    const image = await decodeOnce(svg).catch(() => {
      throw new Error(`The picture ${name}.svg could not be read.`);
    });
    return [name, image] as const;
  });
  return new Map(await Promise.all(entries));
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
  const frames = [...art].map(([name, image]) => ({
    name,
    image,
    x: 0,
    y: 0,
    width: Math.ceil(image.width * scale),
    height: Math.ceil(image.height * scale),
  }));
  let [x, y, right, bottom] = [PADDING, PADDING, 0, 0];
  for (const frame of frames.sort((a, b) => b.height - a.height)) {
    if (x + frame.width > ATLAS_WIDTH) [x, y] = [PADDING, Math.max(y, bottom)];
    Object.assign(frame, { x, y });
    x += frame.width + PADDING;
    right = Math.max(right, x);
    bottom = Math.max(bottom, y + frame.height + PADDING);
  }
  const canvas = el('canvas', { width: right, height: bottom });
  const context = canvas.getContext('2d');
  for (const frame of frames) {
    context?.drawImage(frame.image, frame.x, frame.y, frame.width, frame.height);
  }
  if (textures.exists(key)) textures.remove(key);
  const texture = textures.create(key, canvas, right, bottom);
  if (!texture) return;
  texture.add('__BASE', 0, 0, 0, right, bottom);
  for (const frame of frames) {
    texture.add(frame.name, 0, frame.x, frame.y, frame.width, frame.height);
  }
  atlasInputs.set(texture, inputs);
}
