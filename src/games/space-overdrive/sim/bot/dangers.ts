import { clamp, length, type EntityState } from '#engine';
import { numberOr } from '#systems/overdrive/bot-skill';

/** A part of the ship's plane that is unsafe for a while. Times are in ticks from now. */
export interface Danger {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
  readonly from: number;
  readonly to: number;
  readonly isBolt: boolean;
}

/** The bot ignores dangers that are further off than this. */
const HORIZON_TICKS = 80;
/** Anything slower than this along z is hovering, and not coming at the ship. */
export const LEAST_APPROACH_SPEED = 0.15;

/** Where and when an entity, seen `lateTicks` before the tick `now`, will be in the ship's way. */
export function dangerOf(entity: EntityState, now: number, lateTicks: number): Danger | undefined {
  if (entity.harmlessFor === undefined || entity.formation !== undefined) return undefined;
  const radius = numberOr(entity.blastRadius, entity.radius);
  const [halfWidth, halfHeight] = [numberOr(entity.halfWidth), numberOr(entity.halfHeight)];
  const shape = { halfWidth, halfHeight, radius, isBolt: entity.shooter !== undefined };
  // A timed hazard, such as a beam, stays in the ship's plane.
  if (entity.endsAt !== undefined && entity.vz === 0) {
    const [from, to] = [numberOr(entity.launchAt) - now, numberOr(entity.endsAt) - now];
    return to < 0 ? undefined : { x: entity.x, y: entity.y, ...shape, from, to };
  }
  const isBossPiece = /^(glacier|bastion|mothership)/.test(entity.kind);
  if (entity.launchAt !== undefined || entity.vz < LEAST_APPROACH_SPEED || isBossPiece)
    return undefined;
  const ticks = -entity.z / entity.vz;
  const halfPassTicks = (0.7 * radius + 0.5) / entity.vz;
  const [from, to] = [ticks - lateTicks - halfPassTicks, ticks - lateTicks + halfPassTicks];
  if (to < 0 || from > HORIZON_TICKS) return undefined;
  // A torpedo's swerve ends before it arrives.
  const driftTicks = entity.kind === 'torpedo' ? clamp(ticks - 30, 0, 12) : ticks;
  const [x, y] = [entity.x + entity.vx * driftTicks, entity.y + entity.vy * driftTicks];
  return { x, y, ...shape, from, to };
}

/** The distance from a point to the danger's edge, which is negative inside the danger. */
export function gapTo(danger: Danger, x: number, y: number): number {
  const dx = Math.abs(x - danger.x) - danger.halfWidth;
  const dy = Math.abs(y - danger.y) - danger.halfHeight;
  const outside = length(Math.max(dx, 0), Math.max(dy, 0));
  return outside + Math.min(Math.max(dx, dy), 0) - danger.radius;
}
