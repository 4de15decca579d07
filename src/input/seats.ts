import { Pad } from './pad.ts';

/** The keyboard and the touch screen are halved: seat 0 has the left, and seat 1 the right. */
export type SeatDevice = 'keyboard' | 'touch' | Pad;

/** Which device plays each seat of a run for two. */
export class Seats {
  private devices: (SeatDevice | undefined)[] = [undefined, undefined];

  get isFull(): boolean {
    return this.devices.every((_, seat) => this.deviceIn(seat));
  }

  /** Undefined if the seat is empty, or its gamepad has gone away. */
  deviceIn(seat: number): SeatDevice | undefined {
    const device = this.devices[seat];
    return device instanceof Pad && !device.isConnected ? undefined : device;
  }

  /** The gamepad's seat, which it keeps while it is away. -1 if it has none. */
  seatOf(pad: Pad): number {
    return this.devices.indexOf(pad);
  }

  /** Seats a half, unless the seat is taken. A gamepad suits either seat, so it moves over. */
  joinWithHalf(seat: number, half: 'keyboard' | 'touch'): void {
    const sitting = this.deviceIn(seat);
    if (sitting instanceof Pad && !this.deviceIn(1 - seat)) this.devices[1 - seat] = sitting;
    else if (sitting) return;
    this.devices[seat] = half;
  }

  joinWithPad(pad: Pad): void {
    this.replaceLostPad(pad);
    const free = this.devices.indexOf(undefined);
    if (this.seatOf(pad) < 0 && free >= 0) this.devices[free] = pad;
  }

  /** Gives a gamepad the seat of one that has gone away: its own old seat, if that can be told. */
  replaceLostPad(pad: Pad): void {
    if (this.seatOf(pad) >= 0) return;
    const likeness = ({ id, index }: Pad): number => 2 * +(id === pad.id) + +(index === pad.index);
    const [lost] = this.devices
      .filter((device): device is Pad => device instanceof Pad && !device.isConnected)
      .sort((a, b) => likeness(b) - likeness(a));
    if (lost) this.devices[this.seatOf(lost)] = pad;
  }

  leave(seat: number): void {
    this.devices[seat] = undefined;
  }

  /** Empties the seats. The returned function seats the same devices again, unless two have joined since. */
  clear(): () => void {
    const before = this.devices;
    this.devices = [undefined, undefined];
    return () => {
      if (!this.isFull) this.devices = before;
    };
  }
}
