import type { Pose, SpriteRenderer } from '#view';

/**
 * Draws at world coordinates. A sprite that hangs over one side is drawn again on the other side.
 * The scroll is subtracted here, as the GPU's 32-bit floats are too coarse for a y of a million.
 */
export class ScrollingSprites implements SpriteRenderer {
  /** The world's y at the top of the view. */
  top = 0;
  /** Multiplies the alpha of whatever is drawn next. */
  opacity = 1;

  constructor(
    private readonly sprites: SpriteRenderer,
    private readonly width: number,
  ) {}

  draw(name: string, x: number, y: number, pose: Pose = {}): void {
    const { sprites, width, opacity } = this;
    const faded = opacity < 1 ? { ...pose, alpha: (pose.alpha ?? 1) * opacity } : pose;
    const halfWidth = (this.widthOf(name) * Math.abs(pose.scale ?? 1)) / 2;
    sprites.draw(name, x, y - this.top, faded);
    // A picture this wide is not repeated, as its copies would overlap.
    if (halfWidth > width / 3) return;
    if (x < halfWidth) sprites.draw(name, x + width, y - this.top, faded);
    if (x > width - halfWidth) sprites.draw(name, x - width, y - this.top, faded);
  }

  widthOf(name: string): number {
    return this.sprites.widthOf(name);
  }
}
