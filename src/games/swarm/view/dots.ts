import Phaser from 'phaser';
import { clamp, Position, Previous, Velocity } from '#engine';
import { Deflecting } from '../sim/components.ts';
import type { SwarmWorld } from '../sim/rules.ts';
import { GLOW_LEVELS, HALO_SCALE, HUE_COUNT, paintDots } from './atlas.ts';
import { blitterBatch, gpuBatch, type SpriteBatch } from './batches.ts';

const DOT_TEXELS = { min: 4, max: 80 };
/** A glow dims by one level every `2 ** FADE_SHIFT` ticks. A bit shift is faster than dividing. */
const FADE_SHIFT = 1;

/** The frame for a body: its hue from its heading, and its glow from its last hit. */
export function frameOf(vx: number, vy: number, ticksSinceHit: number): number {
  // From -1 heading left to 1 heading right. This is close to the cosine, and far faster.
  const across = vx / (Math.abs(vx) + Math.abs(vy) + 1e-9);
  const hue = ((1 - across) * (HUE_COUNT / 2)) | 0;
  const glow = Math.max(0, GLOW_LEVELS - 1 - (ticksSinceHit >> FADE_SHIFT));
  return Math.min(hue, HUE_COUNT - 1) * GLOW_LEVELS + glow;
}

/** Draws every entity as a glowing dot. Positions are in texture pixels: a Blitter can't scale. */
export class Dots {
  readonly texture: Phaser.Textures.Texture;
  readonly texelsPerUnit: number;
  private readonly batch: SpriteBatch;

  /** `pixelsPerUnit` is the size that the dots are painted for. */
  constructor(
    scene: Phaser.Scene,
    private readonly world: SwarmWorld,
    pixelsPerUnit: number,
  ) {
    const dotUnits = 2 * world.rules.radius * HALO_SCALE;
    const side = clamp(Math.ceil(dotUnits * pixelsPerUnit), DOT_TEXELS.min, DOT_TEXELS.max);
    this.texelsPerUnit = side / dotUnits;
    this.texture = paintDots(scene.textures, side);
    const createBatch = scene.renderer.type === Phaser.WEBGL ? gpuBatch : blitterBatch;
    this.batch = createBatch(scene, this.texture, world.entities.capacity);
  }

  draw(alpha: number, showsHits = true): void {
    const { world, batch, texelsPerUnit } = this;
    const { x: fromX, y: fromY } = world.store(Previous);
    const { x: toX, y: toY } = world.store(Position);
    const { x: vx, y: vy } = world.store(Velocity);
    const { lastHitAt } = world.store(Deflecting);
    const { all } = world.entities;
    // To show no hits, the clock is set far enough ahead for every glow to have faded.
    const now = world.tick + (showsHits ? 0 : GLOW_LEVELS << FADE_SHIFT);
    const fromWeight = (1 - alpha) * texelsPerUnit;
    const toWeight = alpha * texelsPerUnit;
    for (let i = 0; i < all.length; i++) {
      const body = all[i];
      batch.put(
        i,
        fromX[body] * fromWeight + toX[body] * toWeight,
        fromY[body] * fromWeight + toY[body] * toWeight,
        frameOf(vx[body], vy[body], Math.max(0, now - lastHitAt[body])),
      );
    }
    batch.show(all.length);
  }
}
