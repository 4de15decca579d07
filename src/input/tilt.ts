/** Degrees of lean for full steering. */
const FULL_LEAN_DEGREES = 20;
/** How long to wait for a first reading. A real sensor reports often, even at rest. */
const FIRST_READING_MS = 1500;

interface AsksPermission {
  requestPermission?(): Promise<PermissionState>;
}

/** Steers sideways by leaning the device. */
export class TiltSensor {
  /** The lean, where -1 and 1 are full steering left and right. It can go beyond them. */
  x = 0;
  private listening: AbortController | undefined;

  get isOn(): boolean {
    return this.listening !== undefined;
  }

  /** Call this from a tap handler, as iOS asks the player for permission only then. */
  async turnOn(): Promise<'on' | 'refused' | 'no sensor'> {
    if (typeof DeviceOrientationEvent === 'undefined') return 'no sensor';
    const answer = (DeviceOrientationEvent as AsksPermission).requestPermission?.();
    if ((await answer?.catch(() => 'denied')) === 'denied') return 'refused';
    this.turnOff();
    const listening = (this.listening = new AbortController());
    const hasSensor = await new Promise<boolean>((resolve) => {
      const note = (event: DeviceOrientationEvent): void => {
        // A browser with no sensor sends one event with null angles, or no event.
        if (event.gamma === null) return;
        this.lean(event);
        resolve(true);
      };
      addEventListener('deviceorientation', note, listening);
      // Silence means no sensor, unless tilt was turned off in the meantime.
      setTimeout(() => resolve(listening.signal.aborted), FIRST_READING_MS);
    });
    if (!hasSensor) this.turnOff();
    return hasSensor ? 'on' : 'no sensor';
  }

  turnOff(): void {
    this.listening?.abort();
    this.listening = undefined;
    this.x = 0;
  }

  private lean({ beta, gamma }: DeviceOrientationEvent): void {
    const radians = (degrees: number | null): number => ((degrees ?? 0) * Math.PI) / 180;
    // On an iPad `screen.orientation` is measured from landscape, but the sensor from portrait.
    const { orientation } = window as { orientation?: number };
    const turn = radians(orientation ?? screen.orientation?.angle ?? 0);
    // Gravity along the screen's own x axis. Unlike gamma, it is steady when the phone is upright.
    const alongX = Math.cos(radians(beta)) * Math.sin(radians(gamma));
    const pull = alongX * Math.cos(turn) + Math.sin(radians(beta)) * Math.sin(turn);
    this.x = pull / Math.sin(radians(FULL_LEAN_DEGREES));
  }
}
