import type Phaser from 'phaser';
import { clamp } from '#engine';
import { noise, ramp } from '#view';
import { blend, PLANETS, WHITE, type SkyColours } from './palette.ts';

export const GLOWS = 'space-glows';
export const MOON = 'space-moon';
export const skyTexture = ({ dark, gas, wisp }: SkyColours): string =>
  `space-sky-${dark}-${gas}-${wisp}`;
export const planetTexture = (index: number): string => `space-planet-${index}`;

/** Where a planet's edge lies in the `atmosphere` picture, as a share of the picture's radius. */
export const PLANET_EDGE = 0.78;

const GLOW_PIXELS = 192;
/** The random grid that `clouds` samples is this many cells wide and high. */
const SIDE = 64;
const LATTICE = Float32Array.from({ length: SIDE * SIDE }, (_, i) => noise(i, 1) - 0.5);

/**
 * Cloud-like value noise around 0.5. Each octave adds finer detail. The loop calls no helpers, as
 * it runs five million times before a game's first frame.
 */
export function clouds(x: number, y: number, octaves: number): number {
  let sum = 0.5;
  for (let octave = 0, weight = 0.5; octave < octaves; octave++, weight *= 0.56) {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const across = (x - left) * (x - left) * (3 - 2 * (x - left));
    const down = (y - top) * (y - top) * (3 - 2 * (y - top));
    const west = left & (SIDE - 1);
    const east = (left + 1) & (SIDE - 1);
    const north = (top & (SIDE - 1)) * SIDE;
    const south = ((top + 1) & (SIDE - 1)) * SIDE;
    const above = LATTICE[north + west] * (1 - across) + LATTICE[north + east] * across;
    const below = LATTICE[south + west] * (1 - across) + LATTICE[south + east] * across;
    sum += (above + (below - above) * down) * weight;
    // Rotating each octave hides the grid's straight lines.
    const turned = 1.6 * x - 1.2 * y + 7;
    y = 1.2 * x + 1.6 * y + 3;
    x = turned;
  }
  return sum;
}

/** The opacity of a soft-edged line, at `distance` from its middle. */
const line = (distance: number, width: number): number =>
  ramp(Math.abs(distance), width, width / 2);

/** How far a point is from the nearer of the x and y axes. */
const offAxis = (x: number, y: number): number => Math.min(Math.abs(x), Math.abs(y));

/** White pictures to tint. Each gives the opacity at x and y (-1 to 1), `r` from the centre. */
const GLOW_PICTURES = {
  halo: (_x, _y, r) => ramp(r, 1, 0) ** 2,
  dot: (_x, _y, r) => ramp(r, 1, 0.2),
  flare: (x, y, r) => ramp(r, 1, 0) * (Math.exp(-Math.abs(x * y) * 260) + Math.exp(-r * r * 22)),
  fire: (x, y, r) =>
    ramp(r + (clouds(x * 2.5 + 9, y * 2.5, 4) - 0.5) * 1.3, 0.85, 0.1) * ramp(r, 1, 0.8),
  streak: (x, y) =>
    ramp(Math.abs(y) / (0.65 - 0.35 * x), 1, 0) * ramp(x, -1, -0.85) * ramp(x, 1, -0.7),
  bubble: (_x, _y, r) => (0.08 + r ** 6) * ramp(r, 0.98, 0.92),
  atmosphere: (_x, _y, r) =>
    r < PLANET_EDGE
      ? (r / PLANET_EDGE) ** 9 * 0.85
      : ((1 - Math.min(r, 1)) / (1 - PLANET_EDGE)) ** 2.5 * 0.85,
  sight: (x, y, r) => line(r - 0.8, 0.06) * ramp(offAxis(x, y), 0.2, 0.24),
  cross: (x, y, r) => line(offAxis(x, y), 0.11) * line(r - 0.68, 0.3) + line(r, 0.16),
  brackets: (x, y) =>
    line(Math.max(Math.abs(x), Math.abs(y)) - 0.85, 0.085) * ramp(offAxis(x, y), 0.45, 0.5),
} satisfies Record<string, (x: number, y: number, r: number) => number>;

export type GlowPicture = keyof typeof GLOW_PICTURES;

type ByPixel = (column: number, row: number) => number;

/** `shade` gives each pixel's colour as 0xRRGGBB, and `alpha` its opacity from 0 to 1. */
function paint(width: number, height: number, shade: ByPixel, alpha?: ByPixel): HTMLCanvasElement {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let row = 0, i = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const colour = shade(column, row);
      data[i++] = colour >> 16;
      data[i++] = (colour >> 8) & 255;
      data[i++] = colour & 255;
      data[i++] = alpha ? alpha(column, row) * 255 : 255;
    }
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

function paintGlows(): HTMLCanvasElement {
  const pictures = Object.values(GLOW_PICTURES);
  const opacity: ByPixel = (column, row) => {
    const x = (((column % GLOW_PIXELS) + 0.5) / GLOW_PIXELS) * 2 - 1;
    const y = ((row + 0.5) / GLOW_PIXELS) * 2 - 1;
    return pictures[Math.floor(column / GLOW_PIXELS)](x, y, Math.sqrt(x * x + y * y));
  };
  return paint(GLOW_PIXELS * pictures.length, GLOW_PIXELS, () => WHITE, opacity);
}

/** The same nebula in each sky's colours. It is faint straight ahead, so that targets stand out. */
function paintSkies(skies: readonly SkyColours[]): HTMLCanvasElement[] {
  const [width, height] = [640, 480];
  const [gases, wisps, cores] = [0, 1, 2].map(() => new Float32Array(width * height));
  for (let i = 0; i < gases.length; i++) {
    const x = ((i % width) - width / 2) / 110;
    const y = (Math.floor(i / width) - height / 2) / 110;
    const swirl = clouds(x + 20, y + 5, 3);
    const gas = clouds(x * 1.3 + swirl * 1.6, y * 1.3 - swirl * 1.6, 6);
    const wisp = clouds(x * 1.6 + 31 - swirl * 2, y * 1.6 + 11, 6);
    const band = Math.exp(-((y + x * 0.42 + (swirl - 0.5) * 1.6) ** 2) * 1.1);
    const clearing = 0.3 + 0.62 * ramp(x * x + y * y, 0, 2.6);
    gases[i] = ramp(gas + band * 0.3, 0.42, 1.05) * clearing;
    wisps[i] = ramp(wisp + band * 0.2, 0.54, 0.98) * clearing * 0.85;
    cores[i] = ramp(gas + wisp + band * 0.4, 1.35, 1.95) * clearing * 0.6;
  }
  return skies.map(({ dark, gas, wisp }) =>
    paint(width, height, (column, row) => {
      const i = row * width + column;
      return blend(blend(blend(dark, gas, gases[i]), wisp, wisps[i]), 0xffe6e0, cores[i]);
    }),
  );
}

/** Paints each planet's coloured bands. All planets share the noise that makes the bands wavy. */
function paintPlanets(): HTMLCanvasElement[] {
  const [width, height] = [512, 256];
  const [rowsInBand, stepsInBand, stormReach] = [13, 128, 1.1];
  const steps = new Uint16Array(width * height);
  for (let column = 0; column < width; column++) {
    // Noise read around a circle leaves no seam.
    const angle = (column / width) * 2 * Math.PI;
    const [x, y] = [Math.cos(angle) * 3, Math.sin(angle) * 3];
    for (let row = 0; row < height; row++) {
      const latitude = row / rowsInBand;
      const storm = clamp(clouds(x, y + latitude, 4), 0, 1);
      steps[row * width + column] = (latitude + storm * stormReach) * stepsInBand;
    }
  }
  const length = Math.ceil((height / rowsInBand + stormReach) * stepsInBand);
  return PLANETS.map(({ bands }, seed) => {
    const colours = Int32Array.from({ length }, (_, step) => {
      const band = clouds(seed * 5.3, step / stepsInBand, 4);
      const shade = ramp(band, 0.2, 0.8) * (bands.length - 1.001);
      return blend(bands[Math.floor(shade)], bands[Math.ceil(shade)], shade % 1);
    });
    return paint(width, height, (column, row) => colours[steps[row * width + column]]);
  });
}

function paintMoon(): HTMLCanvasElement {
  const craters = Array.from({ length: 22 }, (_, i) => ({
    x: 14 + 228 * noise(i, 1),
    y: 22 + 84 * noise(i, 2),
    radius: 4 + 9 * noise(i, 3),
  }));
  return paint(256, 128, (column, row) => {
    let light = 0.45 + 0.5 * clouds(column / 20, row / 20, 3);
    for (const { x, y, radius } of craters) {
      const out = Math.sqrt((column - x) * (column - x) + (row - y) * (row - y)) / radius;
      if (out < 1.25) light += 0.2 * line(out - 1.05, 0.2) - 0.35 * ramp(out, 1, 0.75);
    }
    return blend(0x303650, WHITE, ramp(light, 0, 1));
  });
}

/** Paints those of the skies that no earlier run has painted. */
export function ensureSkies(
  textures: Phaser.Textures.TextureManager,
  skies: readonly SkyColours[],
): void {
  const missing = skies.filter((sky) => !textures.exists(skyTexture(sky)));
  if (missing.length === 0) return;
  paintSkies(missing).forEach((canvas, i) => textures.addCanvas(skyTexture(missing[i]), canvas));
}

/** Paints every texture but the skies the first time, and keeps them for later runs. */
export function ensureTextures(textures: Phaser.Textures.TextureManager): void {
  if (textures.exists(GLOWS)) return;
  const glows = textures.addCanvas(GLOWS, paintGlows());
  Object.keys(GLOW_PICTURES).forEach((name, i) =>
    glows?.add(name, 0, i * GLOW_PIXELS, 0, GLOW_PIXELS, GLOW_PIXELS),
  );
  textures.addCanvas(MOON, paintMoon());
  paintPlanets().forEach((canvas, i) => textures.addCanvas(planetTexture(i), canvas));
}
