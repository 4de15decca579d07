import { isMotionReduced, mix, noise, ramp, type Size, type SpriteRenderer } from '#view';
import { Depth } from './draw-context.ts';
import { Tweens } from './tweens.ts';

/** They go off `gapSeconds` apart, which is less often than three times a second. */
const SHOW = { count: 11, gapSeconds: 0.36, burstSeconds: 1.5 };
const SHOW_SECONDS = (SHOW.count - 1) * SHOW.gapSeconds + SHOW.burstSeconds;
/** The golden ratio's fraction puts each burst far from those just before it. */
const STRIDE = 0.618;

/** Celebrates a win in a 2D game, behind the run that goes on. */
export class Fireworks extends Tweens<SpriteRenderer> {
  /** `area` is the size of the play area, whose corner is at 0, 0. */
  launch({ width, height }: Size): void {
    const fullScale = Math.min(width, height) / 330;
    this.add(SHOW_SECONDS, (sprites, age) => {
      for (let i = 0; i < SHOW.count; i++) {
        const share = (age * SHOW_SECONDS - i * SHOW.gapSeconds) / SHOW.burstSeconds;
        if (share <= 0 || share >= 1) continue;
        const growth = isMotionReduced() ? 1 : 1 - (1 - share) ** 4;
        const x = width * mix(0.15, 0.85, (0.2 + i * STRIDE) % 1);
        sprites.draw('firework', x, height * mix(0.2, 0.7, noise(i, 1)), {
          scale: fullScale * mix(0.7, 1, noise(i, 2)) * growth,
          rotation: i,
          alpha: ramp(share, 0, 0.1) * ramp(share, 1, 0.55),
          depth: Depth.warning,
        });
      }
    });
  }
}
