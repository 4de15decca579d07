import { isMotionReduced, ramp } from '../../motion.ts';
import { Depth } from '../../overdrive/easel.ts';
import { toFox, type Look } from './look.ts';

const CREST = { period: 140, count: 3, depth: 30 };
/** In front of the platforms and behind the threats. */
const INK_DEPTH = Depth.loot + 0.2;

/** Two rows of waves that roll opposite ways, and a face that follows the fox. */
export const inkLook: Look = (easel, _entity, at) => {
  const { sprites, world, paper, fox, tick } = easel;
  const { width } = world.rules.view;
  // A fox that has sunk for good floats back into view on it.
  const surface =
    world.status !== 'playing' && at.y < easel.placeOf(world.player).y + 30
      ? Math.min(at.y, fox.y + 14)
      : at.y;
  if (surface > paper.bottom + CREST.depth) return;
  const time = isMotionReduced() ? 0 : tick;
  const span = width / CREST.count;
  for (const way of [-1, 1]) {
    const scale = (way * span) / CREST.period;
    const y = surface + 4 + way * (3 + 2 * Math.sin(time * 0.06));
    for (let i = 0; i < CREST.count; i++) {
      const x = (i * span + way * ((time * 0.9) % span) + width) % width;
      sprites.draw('ink-crest', x, y, { scale, scaleY: 1, depth: INK_DEPTH });
    }
  }
  // Its picture's soft edges are kept under the waves and off the paper.
  const side = sprites.widthOf('ink');
  const height = Math.max(0, paper.bottom - surface);
  sprites.draw('ink', width / 2, surface + 14 + 0.55 * height, {
    scale: (1.2 * width) / side,
    scaleY: (1.1 * height) / side,
    depth: INK_DEPTH - 0.01,
  });
  const stare = 70 * Math.tanh(toFox(easel, at).x / 100) * ramp(Math.abs(fox.x - at.x), 211, 150);
  sprites.draw('ink-face', at.x + stare, surface + 54 + 3 * Math.sin(time * 0.05), {
    scale: 1.25,
    depth: INK_DEPTH,
  });
};
