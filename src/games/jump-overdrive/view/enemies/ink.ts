import { isMotionReduced, ramp, type Vector } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import type { DrawContext, EnemyViews } from '../drawers/helpers.ts';

/** The waves on the ink, which rises from below. `count` waves fill the view's width. */
const WAVE = { pictureWidth: 140, count: 3, height: 30 };
/** In front of the platforms and behind the threats. */
const INK_DEPTH = Depth.loot + 0.2;

/** After a fatal fall the surface moves up to the fox, so that both stay in view. */
function surfaceOf({ world, fox, positionOf }: DrawContext, { y }: Vector): number {
  const hasSunk = world.status !== 'playing' && positionOf(world.player).y > y - WAVE.height;
  return hasSunk ? Math.min(y, fox.y + 8) : y;
}

/** Two rows of waves that roll opposite ways. */
function drawWaves({ sprites, world }: DrawContext, surface: number, waveTick: number): void {
  const { width } = world.rules.view;
  const waveWidth = width / WAVE.count;
  for (const direction of [-1, 1]) {
    const scale = (direction * waveWidth) / WAVE.pictureWidth;
    const y = surface + 8 + direction * (7 + 2 * Math.sin(waveTick * 0.06));
    for (let i = 0; i < WAVE.count; i++) {
      const x = (i * waveWidth + direction * ((waveTick * 0.9) % waveWidth) + width) % width;
      sprites.draw('ink-crest', x, y, { scale, scaleY: 1, depth: INK_DEPTH });
    }
  }
}

export default {
  ink: {
    draw(context, _entity, at) {
      const { sprites, world, paper, top, fox, tick } = context;
      const { width, height } = world.rules.view;
      const surface = surfaceOf(context, at);
      if (surface > paper.bottom + WAVE.height) return;
      const waveTick = isMotionReduced() ? 0 : tick;
      drawWaves(context, surface, waveTick);
      // The ink is drawn oversized, so that its blurred edges lie under the waves or off the canvas.
      const inkSize = sprites.widthOf('ink');
      const flooded = Math.max(0, paper.bottom - surface);
      sprites.draw('ink', width / 2, surface + 14 + 0.55 * flooded, {
        scale: (1.2 * width) / inkSize,
        scaleY: (1.1 * flooded) / inkSize,
        depth: INK_DEPTH - 0.01,
      });
      // The ink's face fades in as the ink rises, and stays under the fox.
      sprites.draw('ink-face', fox.x, surface + 60 + 3 * Math.sin(waveTick * 0.05), {
        scale: 1.25,
        alpha: ramp(surface, top + height + 10, top + height - 20),
        depth: INK_DEPTH,
      });
    },
    gameOver: { text: 'Swallowed by the ink', picture: 'ink-blot' },
  },
} satisfies EnemyViews;
