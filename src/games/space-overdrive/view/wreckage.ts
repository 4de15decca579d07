import { noise, type Point } from '#view';
import { Tweens } from '#view/overdrive/tweens';
import { offset } from '#view/space-3d/painter';
import { blend, FIRE, WHITE } from '#view/space-3d/palette';
import type { PiecePose } from './drawers/bosses.ts';
import type { DrawContext } from './drawers/context.ts';

const TUMBLE_SECONDS = 1.8;

/** The pieces of a boss, tumbling outward and away once they are blown off. */
export class Wreckage extends Tweens<DrawContext> {
  /** How each piece was last drawn, by serial id, as its entity is gone when its event arrives. */
  readonly poses = new Map<number, PiecePose>();

  blowOff(id: number, from: Point): void {
    const pose = this.poses.get(id);
    if (!pose) return;
    this.poses.delete(id);
    this.add(TUMBLE_SECONDS, ({ models, painter }, age) => {
      const at = offset(from, from.x * age * 1.2, from.y * age - 12 * age * age, -26 * age);
      const spin = (axis: number): number => age * 7 * (noise(id, axis) - 0.5);
      const scale = Math.min(1, 3 * (1 - age));
      const tint = blend(WHITE, 0x402828, Math.min(1, 2 * age));
      const roll = pose.roll + spin(3);
      models.draw(pose.model, at, { scale, pitch: spin(1), yaw: spin(2), roll, tint });
      painter.glow('fire', offset(at, 0, 0, 2), 2.2 * scale, FIRE, 1 - age, id + 4 * age);
    });
  }
}
