import { ease, ramp, type Frame, type Point } from 'liftoff-arcade/view';
import { ahead, blend, DANGER, offset } from 'liftoff-arcade/scenery/space-3d';
import type { Body, Painter } from 'liftoff-arcade/scenery/space-3d';
import type { SpaceRules } from '../sim/rules.ts';

/** How far ahead of the ship the two reticles are. */
const SIGHT_DISTANCES = [13, 38];
const IDLE_COLOUR = 0x7fe6ff;
const LOCKED_COLOUR = 0xffd83a;
/** Roughly how many ticks before a crash the warning appears. */
const WARNING_TICKS = 170;

/** The distance between two points, ignoring depth. */
const distanceAcross = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const bracketRadius = ({ radius, at }: Body): number => radius * 1.2 + 0.35 - at.z * 0.014;

type DrawSights = (shipPosition: Point, bodies: readonly Body[], frame: Frame) => void;

/** Makes a function that draws the reticles, and marks what a shot or the ship would hit. */
export function createSights(painter: Painter, rules: SpaceRules): DrawSights {
  const { laser, bounties, damage, ship } = rules;
  /** From 0 to 1, as the reticles close in on a target. */
  let lock = 0;

  /** Draws a red diamond around whatever will hit a ship that stays where it is. */
  function warn(from: Point, body: Body, time: number): void {
    if (body.velocity.z <= 0) return;
    const ticks = -body.at.z / body.velocity.z;
    const reach = body.radius + ship.radius;
    const miss = distanceAcross(ahead(body.at, body.velocity, ticks), from);
    const urgency =
      ramp(miss, reach + 0.3, reach) * ramp(ticks, WARNING_TICKS * 1.5, WARNING_TICKS / 2);
    const radius = bracketRadius(body) * (1.22 + 0.06 * Math.sin(time * 9));
    painter.glow('brackets', body.at, radius, DANGER, urgency, Math.PI / 4);
    if (body.kind !== 'planet') painter.glow('halo', body.at, radius * 1.3, DANGER, urgency * 0.5);
  }

  return (from, bodies, { elapsed, time }) => {
    let nearest: Body | undefined;
    for (const body of bodies) {
      if (body.at.z >= 0 || !(body.kind in damage)) continue;
      warn(from, body, time);
      const stopsLasers = body.kind in bounties || body.kind === 'planet';
      const ticksToMeet = -body.at.z / (laser.speed + body.velocity.z);
      const miss = distanceAcross(ahead(body.at, body.velocity, ticksToMeet), from);
      const isInLine = stopsLasers && miss < body.radius + laser.radius;
      if (isInLine && (!nearest || body.at.z > nearest.at.z)) nearest = body;
    }

    const target = nearest?.kind === 'planet' ? undefined : nearest;
    lock = ease(lock, target ? 1 : 0, 14, elapsed);
    const tint = blend(IDLE_COLOUR, LOCKED_COLOUR, lock);
    const alpha = 0.7 + 0.3 * lock;
    const [near, far] = SIGHT_DISTANCES.map((distance) => offset(from, 0, 0, -distance));
    painter.glow('sight', near, 1 - 0.2 * lock, tint, alpha, (lock * Math.PI) / 4);
    painter.glow('cross', far, 0.95 + 0.3 * lock, tint, alpha);
    if (!target) return;
    painter.glow('brackets', target.at, bracketRadius(target), LOCKED_COLOUR, lock * target.alpha);
  };
}
