import { clamp, TICKS_PER_SECOND } from '#engine';

/** A frame that would need more ticks than this slows the game down instead. */
const MAX_TICKS_PER_FRAME = 8;
/** A frame longer than this is a stall. The player saw nothing, so no ticks are run for it. */
const STALL_MS = 500;
/** The `remainder` that the clock aims for, as a fraction of a tick. Under 1 to allow for jitter. */
const TARGET_REMAINDER = 0.9;
/** The largest correction per tick, in ticks: too small to feel, but above a 59.94 Hz drift. */
const MAX_CORRECTION = 0.004;
/** Frames and ticks count as synchronised if their ratio is this close to an integer. */
const SYNC_TOLERANCE = 0.07;

/** The seconds of game time that a frame of `frameMs` is allowed to cover. */
export function allowedSeconds(frameMs: number): number {
  if (frameMs < 0 || frameMs > STALL_MS) return 0;
  return Math.min(frameMs / 1000, MAX_TICKS_PER_FRAME / TICKS_PER_SECOND);
}

/** Turns frames of any length into whole ticks. */
export class TickClock {
  /** The part of a tick that is left over, from 0 to 1. */
  remainder = TARGET_REMAINDER;
  private wasStalled = false;

  /** Returns how many ticks are now due. */
  advance(frameMs: number, speed = 1): number {
    // If every frame stalls, one tick still runs per frame, so that the game doesn't stop.
    const stallTicks = Number(frameMs > STALL_MS && this.wasStalled);
    this.wasStalled = frameMs > STALL_MS;
    const frameTicks = (allowedSeconds(frameMs) * TICKS_PER_SECOND + stallTicks) * speed;
    const ticks = this.remainder + frameTicks;
    // Without the 1e-6, rounding error would delay a tick that falls exactly on a frame.
    const due = Math.floor(ticks + 1e-6);
    this.remainder = Math.max(0, ticks - due);
    if (due > 0) this.correctRemainder(frameTicks);
    return due;
  }

  /**
   * When frames and ticks are synchronised, the remainder never changes by itself. If it stayed
   * near 0, each tick's movement would be drawn a frame late, so this moves it toward the target.
   */
  private correctRemainder(frameTicks: number): void {
    const ratio = Math.max(frameTicks, 1 / frameTicks);
    if (Math.abs(ratio - Math.round(ratio)) > SYNC_TOLERANCE) return;
    const wanted = TARGET_REMAINDER * Math.min(frameTicks, 1);
    this.remainder += clamp(wanted - this.remainder, -MAX_CORRECTION, MAX_CORRECTION);
  }
}
