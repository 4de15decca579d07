import 'phaser/src/gameobjects/graphics/GraphicsFactory.js';
import type Phaser from 'phaser';
import { noise, type Sprites, type ViewContext } from 'liftoff-arcade/view';
import type { JumpWorld } from '../sim/rules.ts';

const SQUARES_ACROSS = 23;
const BOLD_EVERY = 5;
const GRID_COLOUR = 0x6f9fd8;
const MARGIN_COLOUR = 0xe8657a;
const PENCIL_COLOUR = 0x232946;
const HATCH = { gap: 9, depth: 44 };
const DOODLE_GAP = 260;
const DOODLE_COUNT = 6;

/**
 * Makes a function that draws the graph paper, with its doodles. `top` is the world's y at the top
 * of the view, and `fatalY` is how far down the view a fall ends the run.
 */
export function createPaper(
  { scene, world, viewport }: ViewContext<JumpWorld>,
  sprites: Sprites,
): (top: number, fatalY: number) => void {
  const { width, height } = world.rules.view;
  const square = width / SQUARES_ACROSS;
  const graphics = scene.add.graphics().setDepth(-2);
  const gridPen = (index: number): Phaser.GameObjects.Graphics =>
    graphics.fillStyle(GRID_COLOUR, index % BOLD_EVERY === 0 ? 0.36 : 0.17);

  return (top, fatalY) => {
    const { above, below } = viewport.overrun;
    const [first, last] = [top - above, top + height + below];
    graphics.clear();
    for (let column = 1; column * square < width - 1; column++) {
      gridPen(column + 1).fillRect(column * square, -above, 1, last - first);
    }
    for (let row = Math.floor(first / square); row * square < last; row++) {
      gridPen(row).fillRect(0, row * square - top, width, 1);
    }
    graphics.fillStyle(MARGIN_COLOUR, 0.4).fillRect(2 * square, -above, 1.4, last - first);

    for (let i = Math.floor(first / DOODLE_GAP) - 1; (i - 1) * DOODLE_GAP < last; i++) {
      const picture = `doodle-${1 + (Math.abs(i) % DOODLE_COUNT)}`;
      const [x, y] = [50 + noise(i, 1) * (width - 100), (i + 0.4) * DOODLE_GAP - top];
      sprites.draw(picture, x, y, { rotation: noise(i, 2) * 0.6 - 0.3, depth: -1 });
    }

    // Where the paper is taller than the view, pencil shading shows where a fall is fatal.
    if (below < 1) return;
    graphics.fillStyle(PENCIL_COLOUR, 0.4).fillRect(0, fatalY, width, 1.4);
    graphics.lineStyle(1.2, PENCIL_COLOUR, 0.22);
    for (let x = 0; x < width + HATCH.depth; x += HATCH.gap) {
      const length = HATCH.depth * (0.45 + 0.55 * noise(x, 3));
      graphics.lineBetween(x, fatalY + 3, x - length * 0.7, fatalY + length);
    }
  };
}
