import { NEVER } from '../../../components/overdrive.ts';
import { clamp, length } from '../../../engine/maths.ts';
import type { EntityState } from '../../../engine/state.ts';

/** Something to keep clear of, as the bot expects it to move. Ticks count from the present. */
export interface Expected {
  /** Where it is, or would be, at tick 0. */
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly radius: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** It can harm between these ticks. */
  readonly from: number;
  readonly to: number;
  readonly canGraze: boolean;
  readonly canSmash: boolean;
  readonly isWeakPoint: boolean;
}

/** A straight piece of the rocket's flight, from `x`, `y` on the tick `from`. */
export interface Leg {
  readonly x: number;
  readonly y: number;
  readonly vx: number;
  readonly vy: number;
  readonly from: number;
  readonly to: number;
}

const PULL_TICKS = 20;

const figure = (value: number | string | undefined, otherwise = 0): number =>
  typeof value === 'number' ? value : otherwise;

/** What an entity that was seen `late` ticks before `now` will do: nothing, or one or two things. */
export function expectations(seen: EntityState, now: number, late: number): Expected[] {
  if (seen.harmlessFor === undefined) return [];
  const canSmash = figure(seen.opensAt, NEVER) <= now;
  const body: Expected = {
    x: seen.x + seen.vx * late,
    y: seen.y + seen.vy * late,
    vx: seen.vx,
    vy: seen.vy,
    // It gives a well room for its pull.
    radius: figure(seen.radius) + figure(seen.pull) * PULL_TICKS,
    halfWidth: figure(seen.halfWidth),
    halfHeight: figure(seen.halfHeight),
    from: figure(seen.harmlessFor) - late,
    to: Infinity,
    canGraze: seen.grazed === undefined,
    canSmash,
    isWeakPoint: canSmash && figure(seen.opensAt) > 0,
  };
  if (seen.launchAt !== undefined) {
    const wait = figure(seen.launchAt) - now;
    const [vx, vy] = [figure(seen.aimX), figure(seen.aimY)];
    const [x, y] = [body.x + (body.vx - vx) * wait, body.y + (body.vy - vy) * wait];
    return [
      { ...body, to: wait },
      { ...body, x, y, vx, vy, from: wait },
    ];
  }
  const blastIn = figure(seen.blastAt, NEVER) - now;
  if (blastIn > 200) return [body];
  const blast = { radius: figure(seen.blastRadius), from: blastIn - 2, to: blastIn + 8 };
  return [body, { ...body, ...blast, canGraze: false, canSmash: false }];
}

/** The last answer of `nearestPass`: the least gap from the rocket's centre, and its tick. */
export const pass = { gap: 0, tick: 0 };

export function nearestPass(leg: Leg, threat: Expected): typeof pass {
  const from = Math.max(leg.from, threat.from);
  const to = Math.min(leg.to, threat.to);
  pass.gap = Infinity;
  if (from > to) return pass;
  // From the rocket to the threat, as if both had been on these courses since tick 0.
  const x = threat.x - leg.x + leg.vx * leg.from;
  const y = threat.y - leg.y + leg.vy * leg.from;
  const vx = threat.vx - leg.vx;
  const vy = threat.vy - leg.vy;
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
