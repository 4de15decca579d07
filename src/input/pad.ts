/** `b3` is button 3; `a6-` and `a6+` are the ends of axis 6. */
export type PadControl = string;

/** An axis is ignored until it has moved this far from its first reading. Axes run from -1 to 1. */
const MOVE_THRESHOLD = 0.2;
/** An axis counts as pressed past this value. */
const PRESS_THRESHOLD = 0.6;
/** An axis whose first reading is past this value may be a pedal or trigger at rest. */
const END_THRESHOLD = 0.9;
/** An axis that stays centred this long is a stick, even if its first reading was at one end. */
const CENTRED_MS = 500;

interface Axis {
  readonly firstReading: number;
  /** Also true if the axis began near its centre. */
  hasMoved: boolean;
  /** A pedal or trigger rests at one end of its axis, which must not count as a press. */
  restsAtEnd: boolean;
  /** When the axis was last away from its centre, in milliseconds. */
  lastOffCentre: number;
}

/** One gamepad's controls. Each is ignored until it changes, as some read as pressed when at rest. */
export class Pad {
  readonly id: string;
  readonly index: number;
  readonly isStandard: boolean;
  /** A gamepad that comes back is a new `Pad`. */
  isConnected = true;
  axes: number[] = [];
  /** What is pressed now. */
  controls: PadControl[] = [];
  /** What was pressed since the last tick, so that a short tap still counts. */
  readonly tapped = new Set<PadControl>();
  private readonly seenAxes: Axis[] = [];
  private readonly seenReleased = new Set<number>();

  constructor({ id, index, mapping }: Gamepad) {
    this.id = id;
    this.index = index;
    this.isStandard = mapping === 'standard';
  }

  update({ axes, buttons }: Gamepad, now: number): void {
    this.axes = axes.map((value, i) => this.readAxis(i, Number.isFinite(value) ? value : 0, now));
    this.controls = [];
    buttons.forEach(({ pressed }, i) => {
      if (!pressed) this.seenReleased.add(i);
      else if (this.seenReleased.has(i)) this.controls.push(`b${i}`);
    });
    this.axes.forEach((value, i) => {
      if (Math.abs(value) > PRESS_THRESHOLD) this.controls.push(`a${i}${value < 0 ? '-' : '+'}`);
    });
  }

  private readAxis(index: number, value: number, now: number): number {
    const axis = (this.seenAxes[index] ??= {
      firstReading: value,
      hasMoved: Math.abs(value) < MOVE_THRESHOLD,
      restsAtEnd: !this.isStandard && Math.abs(value) > END_THRESHOLD,
      lastOffCentre: now,
    });
    axis.hasMoved ||= Math.abs(value - axis.firstReading) > MOVE_THRESHOLD;
    if (Math.abs(value) > MOVE_THRESHOLD) axis.lastOffCentre = now;
    axis.restsAtEnd &&= now - axis.lastOffCentre < CENTRED_MS;
    return !axis.hasMoved || (axis.restsAtEnd && value * axis.firstReading > 0) ? 0 : value;
  }
}
