import type { SpriteRenderer, Vector } from '#view';

const FALL_SECONDS = 1.4;

/** The two halves of each broken platform, as they tumble away. */
export class BrokenPlatforms {
  private broken: { x: number; y: number; width: number; brokeAt: number }[] = [];
  private now = 0;

  add({ x, y }: Vector, width: number): void {
    this.broken.push({ x, y, width, brokeAt: this.now });
  }

  draw(sprites: SpriteRenderer, top: number, time: number): void {
    this.now = time;
    this.broken = this.broken.filter(({ brokeAt }) => time - brokeAt < FALL_SECONDS);
    for (const { x, y, width, brokeAt } of this.broken) {
      const age = time - brokeAt;
      for (const side of [-1, 1]) {
        const pieceX = x + side * (width / 4 + 30 * age);
        const picture = side < 0 ? 'breakable-left' : 'breakable-right';
        sprites.draw(picture, pieceX, y - top + 60 * age + 420 * age * age, {
          rotation: -side * (0.25 + 2.2 * age),
        });
      }
    }
  }
}
