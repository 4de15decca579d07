import type { Entity, World } from '#engine';
import type { Frame } from './manifest.ts';
import { interpolate, type Point } from './motion.ts';

/** The moment between two ticks that a frame shows. Call `update` before drawing. */
export class Interpolation {
  /** How far through its last move each entity is drawn, from 0 to 1. */
  alpha = 1;
  /** The world's tick, with a fraction. */
  tick: number;
  /** Like `tick`, but stops when the player dies, which freezes the animations that use it. */
  playTick: number;

  constructor(private readonly world: World) {
    this.tick = this.playTick = world.tick;
  }

  update(frame: Frame): void {
    // The game is taken to freeze once the player has died, so there is no move to interpolate.
    const isPlaying = this.world.status === 'playing';
    this.alpha = isPlaying ? frame.alpha : 1;
    this.tick = this.world.tick - 1 + this.alpha;
    if (isPlaying) this.playTick = this.tick;
  }

  readonly positionOf = (entity: Entity): Point => interpolate(this.world, entity, this.alpha);
}
