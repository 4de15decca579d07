import { Hearts } from '#components/overdrive';
import { clamp, type Entity } from '#engine';
import { Depth } from '#view/overdrive/draw-context';
import type { Vector } from '#view';
import { ahead } from '#view';
import type { DrawContext } from './drawers/helpers.ts';

const SHOWN_TICKS = 180;
const FADE_TICKS = 30;
/** The hearts sit on an arc round the rocket: `radius` pixels out, and `gap` radians apart. */
const ARC = { radius: 64, gap: 0.3 };

/**
 * Draws the hearts under the rocket for a while after they change, and whenever only one is left,
 * as a busy player can't watch the HUD. `down` is the angle on the board that points down the screen.
 */
export function createHeartCounter(
  player: Entity,
): (context: DrawContext, at: Vector, down: number) => void {
  let lastCount: number | undefined;
  let shownUntil = 0;

  return ({ sprites, world, tick }, at, down) => {
    const count = Math.min(world.store(Hearts).count[player], world.rules.hearts.most);
    if (count !== (lastCount ?? count)) shownUntil = tick + SHOWN_TICKS;
    lastCount = count;
    const alpha = count === 1 ? 1 : clamp((shownUntil - tick) / FADE_TICKS, 0, 1);
    for (let i = 0; i < count && alpha > 0; i++) {
      const { x, y } = ahead(at, down + (i - (count - 1) / 2) * ARC.gap, ARC.radius);
      sprites.draw('heart-pip', x, y, { alpha, isUpright: true, depth: Depth.playerMarks });
    }
  };
}
