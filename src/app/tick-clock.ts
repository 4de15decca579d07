import { TICKS_PER_SECOND } from '../engine/maths.ts';

/** A slower frame than this slows the game down instead of skipping more of it. */
const MAX_TICKS_PER_FRAME = 8;
/** After a gap this long the player has seen nothing, so none of it is made up. */
const STALL_MS = 500;

/** The seconds of game time that a frame of `frameMs` is allowed to cover. */
export function allowedSeconds(frameMs: number): number {
  if (frameMs < 0 || frameMs > STALL_MS) return 0;
  return Math.min(frameMs / 1000, MAX_TICKS_PER_FRAME / TICKS_PER_SECOND);
}

/** Turns frames of any length into whole ticks. */
export class TickClock {
  /** The part of a tick that is left over, from 0 to 1. */
  remainder = 0;
  private wasStalled = false;

  /** Returns how many ticks are now due. */
  advance(frameMs: number, speed = 1): number {
    // Where every frame takes that long, the game crawls rather than stops.
    const crawl = Number(frameMs > STALL_MS && this.wasStalled);
    this.wasStalled = frameMs > STALL_MS;
    const ticks = this.remainder + (allowedSeconds(frameMs) * TICKS_PER_SECOND + crawl) * speed;
    // Without the nudge, rounding would put off a tick that falls exactly on a frame.
    const due = Math.floor(ticks + 1e-6);
    this.remainder = Math.max(0, ticks - due);
    return due;
  }
}
