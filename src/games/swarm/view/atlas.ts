import type Phaser from 'phaser';
import { el } from '#view';

export const HUE_COUNT = 24;
export const GLOW_LEVELS = 8;
/** A dot's width with its halo, in diameters of its body. */
export const HALO_SCALE = 2.25;

const KEY = 'swarm-dots';
const PADDING = 2;

/** Paints a dot `side` pixels wide in each hue and glow, as frame `hue * GLOW_LEVELS + glow`. */
export function paintDots(
  textures: Phaser.Textures.TextureManager,
  side: number,
): Phaser.Textures.Texture {
  const cellSize = side + PADDING;
  const canvas = el('canvas', { width: HUE_COUNT * cellSize, height: GLOW_LEVELS * cellSize });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The dots could not be painted.');
  const cells = Array.from({ length: HUE_COUNT * GLOW_LEVELS }, (_, frame) => {
    const [hue, glow] = [Math.floor(frame / GLOW_LEVELS), frame % GLOW_LEVELS];
    const [x, y] = [hue * cellSize + PADDING / 2, glow * cellSize + PADDING / 2];
    context.setTransform(side / 2, 0, 0, side / 2, x + side / 2, y + side / 2);
    paintDot(context, hue / (HUE_COUNT - 1), glow / (GLOW_LEVELS - 1));
    return { x, y };
  });

  if (textures.exists(KEY)) textures.remove(KEY);
  const texture = textures.create(KEY, canvas, canvas.width, canvas.height);
  if (!texture) throw new Error('The dots could not be made into a texture.');
  texture.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  cells.forEach(({ x, y }, frame) => texture.add(frame, 0, x, y, side, side));
  return texture;
}

/** Fills the unit circle. A dot that heads right is teal, and a dot that heads left is pink. */
function paintDot(context: CanvasRenderingContext2D, leftward: number, glow: number): void {
  const hue = 165 + 170 * leftward;
  const colour = (lightness: number, alpha: number): string =>
    `hsla(${hue}, 100%, ${lightness + 18 * glow}%, ${alpha})`;
  const edge = 1 / HALO_SCALE;
  const gradient = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  gradient.addColorStop(0, colour(80, 1));
  gradient.addColorStop(edge * 0.85, colour(62, 0.95));
  gradient.addColorStop(edge * 1.1, colour(58, 0.26 + 0.26 * glow));
  gradient.addColorStop(0.72, colour(56, 0.07 + 0.12 * glow));
  gradient.addColorStop(1, colour(56, 0));
  context.fillStyle = gradient;
  context.fillRect(-1, -1, 2, 2);
}
