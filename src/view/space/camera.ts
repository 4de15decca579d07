import type Phaser from 'phaser';
import { clamp } from '../../engine/maths.ts';
import { ease, isMotionReduced, Shake, type Point } from '../motion.ts';
import type { Frame } from '../presentation.ts';

const BEHIND = 8.4;
const ABOVE = 2.3;
/** The share of the ship's travel that the camera makes too. */
const FOLLOW = { x: 0.74, y: 0.84 };
/** Trailing no further than this keeps the whole ship in view. */
const MOST_LAG = 1;
const FIELD_OF_VIEW = 56;

/** Rides behind the ship and a little above it, leaning into its turns. */
export class ChaseCamera {
  readonly shake = new Shake();
  private x = 0;
  private y = 0;
  private lean = 0;

  constructor(private readonly camera: Phaser.GameObjects.Camera3D) {}

  /** With no ship it drifts to the centre, where the next appears. `warp` widens the view. */
  follow(ship: Point | undefined, bank: number, warp: number, { elapsed, time }: Frame): void {
    const { camera, shake } = this;
    const chase = (from: number, to: number): number =>
      ship
        ? clamp(ease(from, to, 9, elapsed), to - MOST_LAG, to + MOST_LAG)
        : ease(from, 0, 1.6, elapsed);
    this.x = chase(this.x, (ship?.x ?? 0) * FOLLOW.x);
    this.y = chase(this.y, (ship?.y ?? 0) * FOLLOW.y);
    this.lean = ease(this.lean, bank, 4, elapsed);
    shake.update(elapsed, time);

    const sway = isMotionReduced() ? 0 : 1;
    camera.setPerspective(FIELD_OF_VIEW + warp * 12 * sway, 0.5, 400);
    camera.setPosition(this.x + shake.x, this.y + ABOVE + shake.y, BEHIND);
    camera.lookAt(this.x * 0.85, this.y * 0.8 - 0.8, -40);
    camera.rotationZ = this.lean * 0.13 * sway;
    camera.update();
  }
}
