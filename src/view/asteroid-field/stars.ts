import type { Area } from '#engine';
import { isMotionReduced, noise, wrap, type Sprites, type Vector } from '#view';

const STAR_COUNT = 66;
const LAYER_COUNT = 3;

/** Three layers of stars, which drift and shift against the rocket for parallax. */
export function drawStars(sprites: Sprites, board: Area, rocket: Vector, seconds: number): void {
  const [time, parallax] = isMotionReduced() ? [0, 0] : [seconds, 0.05];
  for (let star = 0; star < STAR_COUNT; star++) {
    const nearness = (1 + (star % LAYER_COUNT)) / LAYER_COUNT;
    const x = noise(star, 1) * board.maxX - (time * 9 + rocket.x * parallax) * nearness;
    const y = noise(star, 2) * board.maxY - rocket.y * parallax * nearness;
    sprites.draw('star', wrap(x, board.maxX), wrap(y, board.maxY), {
      scale: 0.3 + 0.65 * nearness,
      alpha: 0.35 + 0.3 * nearness + 0.25 * Math.sin(time * (1 + noise(star, 3)) + star),
      depth: -1,
    });
  }
}
