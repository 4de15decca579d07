import type Phaser from 'phaser';
import { clamp } from '../../engine/maths.ts';
import { ease, isMotionReduced, Shake, type Point } from '../motion.ts';
import type { Frame } from '../presentation.ts';
import type { Size, Viewport } from '../viewport.ts';

const BEHIND = 8.4;
const ABOVE = 2.3;
/** The share of the ship's travel that the camera makes too. */
const FOLLOW = { x: 0.74, y: 0.84 };
/** Trailing no further than this keeps the whole ship in view. */
const MOST_LAG = 1;
/** In degrees, across the picture's short side. */
const FIELD_OF_VIEW = 56;

/** Rides behind the ship and a little above it, leaning into its turns. */
export class ChaseCamera {
  readonly shake = new Shake();
  private x = 0;
  private y = 0;
  private lean = 0;

  constructor(
    private readonly camera: Phaser.GameObjects.Camera3D,
    private readonly viewport: Viewport,
  ) {}

  /**
   * `ship` is its place in the field, before any turn. With no ship it drifts to the centre, where
   * the next appears. `warp` widens the view.
   */
  follow(ship: Point | undefined, bank: number, warp: number, { elapsed, time }: Frame): void {
    const { camera, shake, viewport } = this;
    const chase = (from: number, to: number): number =>
      ship
        ? clamp(ease(from, to, 9, elapsed), to - MOST_LAG, to + MOST_LAG)
        : ease(from, 0, 1.6, elapsed);
    this.x = chase(this.x, (ship?.x ?? 0) * FOLLOW.x);
    this.y = chase(this.y, (ship?.y ?? 0) * FOLLOW.y);
    this.lean = ease(this.lean, bank, 4, elapsed);
    shake.update(elapsed, time);

    const sway = isMotionReduced() ? 0 : 1;
    const at = viewport.turnInSpace({ x: this.x, y: this.y, z: BEHIND });
    const target = viewport.turnInSpace({ x: this.x * 0.85, y: this.y * 0.8, z: -40 });
    const field = FIELD_OF_VIEW + warp * 12 * sway;
    camera.setPerspective(verticalField(field, viewport.uprightSize), 0.5, 400);
    camera.setPosition(at.x + shake.x, at.y + ABOVE + shake.y, at.z);
    camera.lookAt(target.x, target.y - 0.8, target.z);
    camera.rotationZ = this.lean * 0.13 * sway;
    camera.update();
  }
}

/** Phaser takes the angle from top to bottom, which in a tall picture is the long way. */
function verticalField(shortField: number, { width, height }: Size): number {
  const slope = Math.tan((shortField * Math.PI) / 360) * Math.max(1, height / width);
  return (Math.atan(slope) * 360) / Math.PI;
}
