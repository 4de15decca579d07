import { RectangleShape } from '#components/overdrive';
import type { Entity } from '#engine';
import { isMotionReduced, wrap, type Pose } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import type { DrawContext } from './helpers.ts';

/** The half-width that the warning's picture is drawn for. */
const WARNING_HALF_WIDTH = 23;
/** Each picture repeats every `height` pixels, and scrolls down by `speed` pixels a tick. */
const TILES = {
  column: { height: 50, speed: 2 },
  ray: { height: 50, speed: 2 },
  geyser: { height: 50, speed: -5 },
  bolt: { height: 250, speed: 0 },
};
type Tile = keyof typeof TILES;

/** Tiles a picture from the top of the canvas to the bottom. */
export function drawColumn(context: DrawContext, picture: Tile, x: number, pose: Pose): void {
  const { sprites, paper, tick } = context;
  const { height, speed } = TILES[picture];
  const scroll = isMotionReduced() ? 0 : wrap(tick * speed, height);
  for (let y = paper.top - height / 2 + scroll; y < paper.bottom + height / 2; y += height) {
    sprites.draw(picture, x, y, { scaleY: 1, ...pose });
  }
}

/** Marks the column that is about to be struck, more boldly as the strike nears. */
export function drawWarning(context: DrawContext, entity: Entity, x: number, windUp: number): void {
  const scale = context.world.store(RectangleShape).halfWidth[entity] / WARNING_HALF_WIDTH;
  drawColumn(context, 'column', x, { scale, alpha: 0.75 + 0.25 * windUp, depth: Depth.warning });
}
