/** A stopwatch is dropped after this long, as no effect lasts longer. */
const MEMORY_SECONDS = 1;
const REPEAT_SECONDS = 0.35;

/** Tells how long ago things happened, not counting pauses. Call `update` on every frame. */
export class Stopwatches<Key> {
  private readonly startedAt = new Map<Key, number>();
  private now = 0;

  update(time: number): void {
    this.now = time;
    for (const [key, at] of this.startedAt)
      if (time - at > MEMORY_SECONDS) this.startedAt.delete(key);
  }

  start(key: Key): void {
    this.startedAt.set(key, this.now);
  }

  /** Infinity if the stopwatch was never started, or has been dropped. */
  secondsSince(key: Key): number {
    return this.now - (this.startedAt.get(key) ?? -Infinity);
  }

  /** Keeps a flash or a sound to fewer than three a second, however fast things happen. */
  mayRepeat(key: Key): boolean {
    if (this.secondsSince(key) < REPEAT_SECONDS) return false;
    this.start(key);
    return true;
  }
}
