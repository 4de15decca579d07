import type Phaser from 'phaser';
import { trait } from '../motion.ts';
import type { Sprites } from '../sprites.ts';
import type { Size } from '../viewport.ts';

const SQUARES_ACROSS = 23;
const BOLD_EVERY = 5;
const GRID_COLOUR = 0x6f9fd8;
const MARGIN_COLOUR = 0xe8657a;
const DOODLE_GAP = 260;
const DOODLE_COUNT = 6;
const DASHES = 21;

/** The graph paper, with what is pencilled on it. `top` is the tower's y at the top of the view. */
export class Paper {
  private readonly pen: Phaser.GameObjects.Graphics;

  constructor(
    scene: Phaser.Scene,
    private readonly sprites: Sprites,
    private readonly size: Size,
  ) {
    this.pen = scene.add.graphics().setDepth(-2);
  }

  draw(top: number): void {
    const { width, height } = this.size;
    const square = width / SQUARES_ACROSS;
    const rule = (index: number): Phaser.GameObjects.Graphics =>
      this.pen.fillStyle(GRID_COLOUR, index % BOLD_EVERY === 0 ? 0.36 : 0.17);
    this.pen.clear();
    for (let column = 1; column * square < width - 1; column++) {
      rule(column + 1).fillRect(column * square, 0, 1, height);
    }
    for (let row = Math.floor(top / square); row * square < top + height; row++) {
      rule(row).fillRect(0, row * square - top, width, 1);
    }
    this.pen.fillStyle(MARGIN_COLOUR, 0.4).fillRect(2 * square, 0, 1.4, height);

    for (let i = Math.floor(top / DOODLE_GAP) - 1; (i - 1) * DOODLE_GAP < top + height; i++) {
      const picture = `doodle-${1 + (Math.abs(i) % DOODLE_COUNT)}`;
      const [x, y] = [50 + trait(i, 1) * (width - 100), (i + 0.4) * DOODLE_GAP - top];
      this.sprites.draw(picture, x, y, { rotation: trait(i, 2) * 0.6 - 0.3, depth: -1 });
    }
  }

  /** A dashed line and a flag, at a y of the view. */
  markBest(y: number): void {
    const { width, height } = this.size;
    if (y < 0 || y > height + DOODLE_GAP) return;
    const dash = width / DASHES;
    this.pen.fillStyle(0xe0364f, 0.9);
    for (let i = 0; i < DASHES; i++) this.pen.fillRect((i + 0.2) * dash, y - 1, dash * 0.6, 2.4);
    this.sprites.draw('best', width - 44, y, { originY: 1, depth: -1 });
  }
}
