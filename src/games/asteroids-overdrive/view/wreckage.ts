import { ahead, isMotionReduced, noise, ramp, svgNamed, type Vector } from '#view';
import { Depth, drawTrail } from '#view/overdrive/draw-context';
import { fieldByKind } from '#view/overdrive/enemy-views';
import { Tweens } from '#view/overdrive/tweens';
import type { DrawContext } from './drawers/helpers.ts';
import { enemies } from './drawers/index.ts';
import { pictures } from './pictures.ts';
import { wedgeAngle, WEDGE_COUNT, wedgesOf } from './wedges.ts';

/** Each boss's picture, cracked into wedges. */
export const wreckPictures = Object.fromEntries(
  Object.entries(fieldByKind(enemies, 'wreck')).flatMap(([kind, { core }]) =>
    wedgesOf(kind, svgNamed(pictures, core)),
  ),
);

const SCRAP_COUNT = 14;

/** How a piece flies, in radians and pixels. */
type Trajectory = Readonly<Record<'angle' | 'distance' | 'seconds' | 'scale', number>>;

/** The burning pieces of a beaten boss, which fly out, slow down and fade. */
export class Wreckage extends Tweens<DrawContext> {
  private throwCount = 0;

  /** Throws a wrecked piece outward. Does nothing if `kind` is not a piece of a boss. */
  throwPiece(kind: string, at: Vector): void {
    const picture = enemies[kind]?.wreckPicture;
    const angle = 2 * Math.PI * noise(this.throwCount, 1);
    if (picture) this.throw(picture, at, { angle, distance: 240, seconds: 1.2, scale: 0.75 });
  }

  scatterBoss(boss: string, at: Vector): void {
    const scraps = enemies[boss]?.wreck?.scraps;
    if (!scraps) return;
    for (let i = 0; i < SCRAP_COUNT; i++) {
      const random = noise(this.throwCount, 2);
      this.throw(scraps[i % scraps.length], at, {
        angle: (2 * Math.PI * (i + random)) / SCRAP_COUNT,
        distance: 380 + 380 * random,
        seconds: 1.3,
        scale: 0.55 - 0.25 * random,
      });
    }
    for (let i = 0; i < WEDGE_COUNT; i++) {
      const angle = wedgeAngle(i);
      const distance = 190 + 130 * noise(this.throwCount, 2);
      const from = ahead(at, angle, 45);
      this.throw(`${boss}-wedge-${i}`, from, { angle, distance, seconds: 1.7, scale: 1.25 });
    }
  }

  private throw(picture: string, { x, y }: Vector, trajectory: Trajectory): void {
    const { angle, distance, seconds } = trajectory;
    const spin = isMotionReduced() ? 0 : 12 * (noise(this.throwCount, 0) - 0.5);
    this.throwCount++;
    this.add(seconds, (context, age) => {
      const travelShare = 1 - (1 - age) ** 2.5;
      const at = ahead({ x, y }, angle, distance * travelShare);
      const scale = trajectory.scale * (1 - 0.35 * age);
      const pose = { alpha: ramp(age, 1, 0.65), depth: Depth.trail };
      const tail = 0.8 * distance * travelShare * (1 - age);
      const flame = { ...pose, scaleY: 0.4 * scale };
      drawTrail(context, 'comet-tail', at, angle, tail, flame);
      context.sprites.draw(picture, at.x, at.y, { ...pose, scale, rotation: spin * travelShare });
    });
  }
}
