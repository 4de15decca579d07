import { ramp, type SpriteRenderer, type Vector } from '#view';
import { Depth } from '#view/overdrive/draw-context';
import { Tweens } from '#view/overdrive/tweens';

/** In pixels, radians and seconds. A piece that `scaleY` flattens is also widened. */
const TRAJECTORIES = {
  squashed: { seconds: 0.6, vx: 0, vy: 30, gravity: 300, spin: 0, scaleY: 0.5 },
  knocked: { seconds: 0.8, vx: 60, vy: -240, gravity: 1100, spin: 7, scaleY: 1 },
  dropped: { seconds: 1, vx: -70, vy: -120, gravity: 800, spin: -5, scaleY: 1 },
  released: { seconds: 1.4, vx: 25, vy: -420, gravity: -200, spin: 0.3, scaleY: 1 },
  parachuting: { seconds: 4, vx: 16, vy: -190, gravity: 120, spin: 0.08, scaleY: 1 },
};

/** Beaten monsters and spent gear, which tumble away behind all that is still in play. */
export class Debris extends Tweens<SpriteRenderer> {
  throw(picture: string, { x, y }: Vector, trajectory: keyof typeof TRAJECTORIES): void {
    const { seconds, vx, vy, gravity, spin, scaleY } = TRAJECTORIES[trajectory];
    this.add(seconds, (sprites, age) => {
      const time = age * seconds;
      sprites.draw(picture, x + vx * time, y + vy * time + (gravity * time * time) / 2, {
        rotation: spin * time,
        scale: 1 / Math.sqrt(scaleY),
        scaleY,
        alpha: ramp(age, 1, 0.6),
        depth: Depth.trail,
      });
    });
  }
}
