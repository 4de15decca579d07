/** How far a stick is pushed, from -1 to 1 on each axis. */
export interface StickPosition {
  readonly x: number;
  readonly y: number;
}

export const CENTRED: StickPosition = { x: 0, y: 0 };
/** A stick that is pushed less than this counts as centred. */
export const DEAD_ZONE = 0.18;

/** An axis snaps to half or full when pushed past `rises`, and drops back below `falls`. */
const HALF = { rises: 0.34, falls: 0.1 };
const FULL = { rises: 0.72, falls: 0.46 };
/** A stick that moves this far along an axis in one tick is being flicked. */
const FLICK_SPEED = 0.1;

/** The direction that is pushed furthest, so that a worn stick's drift overrides no other device. */
export function furthestPushed(positions: readonly StickPosition[]): StickPosition {
  const size = ({ x, y }: StickPosition): number => Math.min(1, Math.hypot(x, y));
  return positions.reduce((best, one) => (size(one) > size(best) ? one : best), CENTRED);
}

/**
 * Snaps each axis of a stick to zero, half or full, with no delay. Every change of input is stored
 * in the replay, so a trembling thumb would otherwise make replays large.
 */
export class StickFilter {
  private readonly axes = [new AxisFilter(), new AxisFilter()];

  steady({ x, y }: StickPosition): StickPosition {
    const size = Math.hypot(x, y);
    // Stretches the stick's round range to a square, so a diagonal is full on both axes, like keys.
    const stretch = size > 0 ? Math.min(size, 1) / Math.max(Math.abs(x), Math.abs(y)) : 0;
    return { x: this.axes[0].follow(x * stretch), y: this.axes[1].follow(y * stretch) };
  }
}

class AxisFilter {
  /** The last tick's raw value, that value snapped to a step, and the value that was returned. */
  private raw = 0;
  private step = 0;
  private output = 0;

  follow(raw: number): number {
    // Hysteresis: the thresholds for rising and falling differ, so a tremor doesn't flip between steps.
    const heldLevel = this.step * raw > 0 ? Math.abs(this.step) : 0;
    const reaches = (thresholds: typeof HALF, level: number): boolean =>
      Math.abs(raw) >= (heldLevel >= level ? thresholds.falls : thresholds.rises);
    const level = reaches(FULL, 1) ? 1 : reaches(HALF, 0.5) ? 0.5 : 0;
    const move = raw - this.raw;
    this.raw = raw;
    // Adding 0 turns -0 into 0.
    this.step = level * Math.sign(raw) + 0;
    // During a fast flick the half step is skipped, so the axis reaches full or zero sooner.
    const isFlick = level === 0.5 && this.output !== this.step && Math.abs(move) > FLICK_SPEED;
    this.output = isFlick ? (move * raw > 0 ? Math.sign(raw) : 0) : this.step;
    if (this.output === 0) this.step = 0;
    return this.output;
  }
}
