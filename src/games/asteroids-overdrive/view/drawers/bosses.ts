import { Boss, Breakable, Threat } from '#components/overdrive';
import { clamp, NEVER, type Entity } from '#engine';
import { isMotionReduced, type Pose, type Vector } from '#view';
import { Depth, isWeakPointOpen, threatAlpha } from '#view/overdrive/draw-context';
import type { DrawContext, Drawer } from './helpers.ts';

/** Draws a piece of a boss. An open weak point has its own picture, with a target ring round it. */
export function drawPiece(
  context: DrawContext,
  entity: Entity,
  at: Vector,
  picture: string,
  pose: Pose & { readonly ringScale?: number },
): void {
  const { sprites, world, tick } = context;
  // A beaten boss is no longer a threat, and shudders until it explodes.
  const shudder = world.has(entity, Threat) ? 0 : 3 * Math.sin(tick * 1.7 + entity);
  const isOpen = isWeakPointOpen(context, entity);
  const depth = isOpen ? Depth.shot - 0.05 : pose.depth;
  const alpha = threatAlpha(context, entity);
  const name = isOpen ? `${picture}-open` : picture;
  sprites.draw(name, at.x + shudder, at.y, { ...pose, depth, alpha });
  if (!isOpen) return;
  const spread = clamp(1 - (tick - world.store(Breakable).opensAt[entity]) / 20, 0, 1);
  const scale = (pose.ringScale ?? 1) * (1 + spread + 0.06 * Math.sin(tick * 0.15));
  const ring = { scale, rotation: tick * 0.03, alpha: 1 - spread, depth };
  sprites.draw('weak-ring', at.x, at.y, ring);
}

/** Rays of light from a beaten boss, which grow until the boss explodes. */
export const drawDeathRays: Drawer = ({ sprites, world, tick }, boss, at) => {
  const beatenAt = world.store(Boss).beatenAt[boss];
  if (beatenAt === NEVER) return;
  const growth = clamp((tick - beatenAt) / world.rules.boss.deathTicks, 0, 1);
  const picture = `${world.kindOf(boss)}-rays`;
  const rotation = isMotionReduced() ? 0 : tick * 0.008;
  sprites.draw(picture, at.x, at.y, { scale: 0.6 + 1.8 * growth, rotation, depth: Depth.trail });
  sprites.draw(picture, at.x, at.y, {
    scale: 0.7 * growth,
    rotation: -rotation,
    depth: Depth.shot,
  });
};
