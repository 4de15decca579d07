import { areFlashesOn, mix, type SpriteRenderer, type Vector } from '#view';
import { Tweens } from './tweens.ts';

export interface Flash {
  readonly picture: string;
  readonly seconds: number;
  /** The width in pixels, at the start and at the end. */
  readonly width: readonly [number, number];
  /** For a strip: its vertical scale at the start, which shrinks as the strip fades. */
  readonly thickness?: number;
  readonly rotation?: number;
  readonly alpha?: number;
}

/** Pictures that grow and fade, for effects whose size or direction an event sets. */
export class Flashes extends Tweens<SpriteRenderer> {
  show({ x, y }: Vector, { picture, seconds, width, thickness, rotation, alpha = 1 }: Flash): void {
    // They also show how far a burst reaches, so they are only dimmed.
    if (!areFlashesOn()) alpha *= 0.25;
    this.add(seconds, (sprites, age) => {
      const scale = mix(width[0], width[1], 1 - (1 - age) ** 3) / sprites.widthOf(picture);
      const scaleY = thickness === undefined ? scale : thickness * (1 - 0.7 * age);
      const pose = { scale, scaleY, rotation, alpha: alpha * (1 - age * age), depth: 0.1 };
      sprites.draw(picture, x, y, pose);
    });
  }

  /** Shows a flash stretched from one point to another. */
  span(from: Vector, to: Vector, flash: Omit<Flash, 'width'>): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const [length, rotation] = [Math.hypot(dx, dy), Math.atan2(dy, dx)];
    const middle = { x: from.x + dx / 2, y: from.y + dy / 2 };
    this.show(middle, { thickness: 1, ...flash, width: [length, length], rotation });
  }
}
