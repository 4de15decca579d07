import type { Point } from '../motion.ts';
import type { Painter } from './painter.ts';

/** An entity as it is to be drawn on this frame: x is the screen's right, and y its up. */
export interface Body {
  readonly kind: string;
  readonly id: number;
  readonly at: Point;
  /** Units per tick. */
  readonly velocity: Point;
  readonly radius: number;
  /** The reach of its gravity, or 0. */
  readonly gravityRadius: number;
  /** Grows to 1 as it comes out of the distance. */
  readonly arrival: number;
  /** Falls to 0 once it has passed the ship. */
  readonly alpha: number;
}

export type Look = (painter: Painter, body: Body, time: number) => void;
