import { clamp, length, NEVER, type EntityState } from '#engine';
import type { Trajectory } from '#systems/board-crossing';
import { numberOr, type Sight } from '#systems/overdrive/bot-skill';

/** A straight piece of flight, from `x`, `y` on the tick `from`. Ticks count from the present. */
export interface Segment extends Trajectory {
  readonly from: number;
  readonly to: number;
}

/** The bot keeps clear of a gravity well by as far as the well pulls in this many ticks. */
const PULL_TICKS = 20;
/** A mine whose blast is more than this many ticks away has not been lit. */
const LONGEST_FUSE_TICKS = 200;

/** Something to keep clear of, as the bot expects it to move. `x` and `y` are at tick 0. */
export interface ExpectedThreat extends Segment {
  readonly radius: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly canGraze: boolean;
  readonly canSmash: boolean;
  readonly isWeakPoint: boolean;
}

/** The threat as it is now, `lateTicks` after the bot saw it. It harms between `from` and `to`. */
function expectedBody(seen: EntityState, now: number, lateTicks: number): ExpectedThreat {
  const canSmash = numberOr(seen.opensAt, NEVER) <= now;
  return {
    x: seen.x + seen.vx * lateTicks,
    y: seen.y + seen.vy * lateTicks,
    vx: seen.vx,
    vy: seen.vy,
    from: numberOr(seen.harmlessFor) - lateTicks,
    to: Infinity,
    radius: numberOr(seen.radius) + numberOr(seen.pull) * PULL_TICKS,
    halfWidth: numberOr(seen.halfWidth),
    halfHeight: numberOr(seen.halfHeight),
    canGraze: seen.grazed === undefined,
    canSmash,
    // Anything else that can be smashed has an `opensAt` of 0.
    isWeakPoint: canSmash && numberOr(seen.opensAt) > 0,
  };
}

/** An entity's threats: none, its body, or its body and its coming launch or blast. */
export function expectedThreats(seen: EntityState, { state, pressed }: Sight): ExpectedThreat[] {
  if (seen.harmlessFor === undefined) return [];
  const now = state.tick + pressed.length;
  const body = expectedBody(seen, now, pressed.length);
  if (seen.launchAt !== undefined) {
    const wait = numberOr(seen.launchAt) - now;
    const [vx, vy] = [numberOr(seen.aimX), numberOr(seen.aimY)];
    const [x, y] = [body.x + (body.vx - vx) * wait, body.y + (body.vy - vy) * wait];
    const launched = { ...body, x, y, vx, vy, from: wait };
    return [{ ...body, to: wait }, launched];
  }
  const blastIn = numberOr(seen.blastAt, NEVER) - now;
  if (blastIn > LONGEST_FUSE_TICKS) return [body];
  const blast = { radius: numberOr(seen.blastRadius), from: blastIn - 2, to: blastIn + 8 };
  return [body, { ...body, ...blast, canGraze: false, canSmash: false }];
}

/** The reused result of `nearestPass`: the least gap from the rocket's centre, and its tick. */
const pass = { gap: 0, tick: 0 };

/** How near the rocket comes to a threat on a segment, from the tick `since` on. */
export function nearestPass(segment: Segment, threat: ExpectedThreat, since: number): typeof pass {
  const from = Math.max(segment.from, since);
  const to = Math.min(segment.to, threat.to);
  pass.gap = Infinity;
  if (from > to) return pass;
  // From the rocket to the threat, as if both had been on these paths since tick 0.
  const x = threat.x - segment.x + segment.vx * segment.from;
  const y = threat.y - segment.y + segment.vy * segment.from;
  const vx = threat.vx - segment.vx;
  const vy = threat.vy - segment.vy;
  if (threat.halfWidth === 0) {
    pass.tick = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-9), from, to);
    pass.gap = length(x + vx * pass.tick, y + vy * pass.tick) - threat.radius;
    return pass;
  }
  for (let tick = from; tick <= to; tick += 2) {
    const outX = Math.abs(x + vx * tick) - threat.halfWidth;
    const outY = Math.abs(y + vy * tick) - threat.halfHeight;
    const gap = outX > 0 && outY > 0 ? length(outX, outY) : Math.max(outX, outY);
    if (gap >= pass.gap) continue;
    pass.gap = gap;
    pass.tick = tick;
  }
  return pass;
}
