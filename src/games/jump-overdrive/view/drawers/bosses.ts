import { Threat, WindUp } from '#components/overdrive';
import { defineQuery, type Entity } from '#engine';
import type { Vector } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import type { DrawContext } from './helpers.ts';

const WINDING_UP = defineQuery(WindUp);
const WINCE_SECONDS = 0.5;

export type Mood = 'calm' | 'winding' | 'alarmed' | 'beaten';

/** Which face a boss shows. */
export function moodOf(context: DrawContext, boss: Entity): Mood {
  const { world } = context;
  if (!world.has(boss, Threat)) return 'beaten';
  if (context.secondsSinceTouch(boss) < WINCE_SECONDS) return 'alarmed';
  return world.query(WINDING_UP).length > 0 ? 'winding' : 'calm';
}

/** Draws the gold target that spins round an open weak point. */
export function drawTargetRing(
  { sprites, tick }: DrawContext,
  { x, y }: Vector,
  picture: string,
): void {
  const scale = 1.05 + 0.07 * Math.sin(tick * 0.15);
  sprites.draw(picture, x, y, { scale, rotation: tick * 0.03, depth: Depth.threat + 0.1 });
}
