import type Phaser from 'phaser';
import { clamp } from '#engine';
import { ease, isMotionReduced, Shake } from '#view';
import type { Frame, Point, Size, Viewport } from '#view';

/** Where a chase camera sits, relative to the ship. */
export interface Rig {
  readonly behind: number;
  readonly above: number;
  /** The share of the ship's sideways and vertical movement that the camera follows. */
  readonly follow: { readonly x: number; readonly y: number };
  /** The height of the point that the camera looks at, 40 units ahead. */
  readonly gaze: number;
  /** In degrees, across the picture's short side. */
  readonly fieldOfView: number;
}

/** The camera lags the ship by at most this many units, which keeps all of the ship in view. */
const MAX_LAG = 1;
/** In radians. Less than a right angle, as a camera that looks straight down has no "up". */
const MAX_OVERHEAD_ANGLE = 1.4;

/** Rides behind the ship and a little above it, leaning into its turns. */
export class ChaseCamera {
  readonly shake = new Shake();
  /** From 0, behind the ship, to 1, above the ship and looking down. */
  overhead = 0;
  /** How many units further back the camera stands, to keep two ships in view. */
  backOff = 0;
  private x = 0;
  private y = 0;
  private lean = 0;

  constructor(
    private readonly camera: Phaser.GameObjects.Camera3D,
    private readonly viewport: Viewport,
    private readonly rig: Rig,
  ) {}

  /**
   * `ship` is in the world's coordinates, not turned for a tall window. While there is no ship, the
   * camera drifts to the centre, where the next ship appears. `warp` widens the field of view.
   */
  follow(ship: Point | undefined, bank: number, warp: number, { elapsed, time }: Frame): void {
    const { camera, shake, viewport, rig } = this;
    const chase = (from: number, to: number): number =>
      ship
        ? clamp(ease(from, to, 9, elapsed), to - MAX_LAG, to + MAX_LAG)
        : ease(from, 0, 1.6, elapsed);
    this.x = chase(this.x, (ship?.x ?? 0) * rig.follow.x);
    this.y = chase(this.y, (ship?.y ?? 0) * rig.follow.y);
    this.lean = ease(this.lean, bank, 4, elapsed);
    shake.update(elapsed, time);

    const motion = isMotionReduced() ? 0 : 1;
    const at = viewport.turnInSpace({ x: this.x, y: this.y, z: rig.behind + this.backOff });
    const target = viewport.turnInSpace({ x: this.x * 0.85, y: this.y * 0.8, z: -40 });
    const fieldOfView = rig.fieldOfView + warp * 12 * motion;
    camera.setPerspective(toVertical(fieldOfView, viewport.uprightSize), 0.5, 400);
    const overhead = this.overhead * motion;
    // From above, the ship is in the very middle.
    const eye = raisedOverhead({ ...at, y: at.y + rig.above * (1 - overhead) }, overhead);
    const lookAt = raisedOverhead({ ...target, y: target.y + rig.gaze * (1 - overhead) }, overhead);
    camera.setPosition(eye.x + shake.x, eye.y + shake.y, eye.z);
    camera.lookAt(lookAt.x, lookAt.y, lookAt.z);
    camera.rotationZ = this.lean * 0.13 * motion;
    camera.update();
  }
}

/** Rotates a point up and over the middle of the field, by `share` of the overhead angle. */
function raisedOverhead({ x, y, z }: Point, share: number): Point {
  const [sin, cos] = [Math.sin(share * MAX_OVERHEAD_ANGLE), Math.cos(share * MAX_OVERHEAD_ANGLE)];
  return { x, y: y * cos + z * sin, z: z * cos - y * sin };
}

/** Converts a field of view across the short side to the vertical one that Phaser takes. */
function toVertical(degrees: number, { width, height }: Size): number {
  const slope = Math.tan((degrees * Math.PI) / 360) * Math.max(1, height / width);
  return (Math.atan(slope) * 360) / Math.PI;
}
