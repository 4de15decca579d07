import { shapeStick } from './stick.ts';

/** Degrees of lean for full steering. */
const FULL_LEAN = 20;

interface AsksPermission {
  requestPermission?(): Promise<PermissionState>;
}

/** Steers sideways by leaning the device. */
export class TiltSensor {
  x = 0;
  private listening: AbortController | undefined;

  get isOn(): boolean {
    return this.listening !== undefined;
  }

  /** Call it from a tap, as iOS asks the player only then. Returns whether it was allowed. */
  async turnOn(): Promise<boolean> {
    try {
      const answer = await (DeviceOrientationEvent as AsksPermission).requestPermission?.();
      if (answer === 'denied') return false;
    } catch {
      return false;
    }
    this.turnOff();
    this.listening = new AbortController();
    addEventListener('deviceorientation', (event) => this.lean(event), this.listening);
    return true;
  }

  turnOff(): void {
    this.listening?.abort();
    this.listening = undefined;
    this.x = 0;
  }

  private lean({ beta, gamma }: DeviceOrientationEvent): void {
    const radians = (degrees: number | null): number => ((degrees ?? 0) * Math.PI) / 180;
    // Gravity along the screen's own x axis. Unlike gamma, it is steady when the phone is upright.
    const turn = radians(screen.orientation?.angle ?? 0);
    const alongX = Math.cos(radians(beta)) * Math.sin(radians(gamma));
    const pull = alongX * Math.cos(turn) + Math.sin(radians(beta)) * Math.sin(turn);
    this.x = shapeStick(pull / Math.sin(radians(FULL_LEAN)), 0).x;
  }
}
