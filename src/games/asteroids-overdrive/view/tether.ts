import { Depth, drawStrip } from '#view/overdrive/draw-context';
import { Tether, tetherEnds } from '../sim/v2/tether.ts';
import type { DrawContext } from './drawers/helpers.ts';

/** The lightning between two rockets that fly close. It is faint while it rests after a cut. */
export function drawRocketsTether(context: DrawContext): void {
  const { world, positionOf } = context;
  const [from, to] = tetherEnds(world).map(positionOf);
  if (!to) return;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const isResting = world.tick < world.store(Tether).readyAt[world.holderOf(Tether)];
  const pose = { alpha: isResting ? 0.25 : 0.95, depth: Depth.trail };
  drawStrip(context, 'arc', from, Math.atan2(dy, dx), Math.hypot(dx, dy), pose);
}
