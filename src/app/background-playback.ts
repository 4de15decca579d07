import type { Playback, SeekablePlayback } from '#engine';

/** A long task's progress, from 0 to 1, and whether the player has cancelled the task. */
export interface TaskProgress {
  fraction: number;
  isCancelled: boolean;
}

const TICKS_PER_TIME_CHECK = 200;
const SLICE_MS = 25;
const MOST_TICKS_PER_SLICE = 20_000;

/** Plays up to `tick` in short slices, and yields to the browser in between so the page responds. */
export async function playInSlices(
  playback: Playback | SeekablePlayback,
  tick: number,
  progress: TaskProgress,
): Promise<void> {
  const [first, last] = [playback.tick, Math.min(tick, playback.replay.ticks)];
  const isShortOf = (end: number): boolean => playback.tick < end && !playback.isFinished;
  while (isShortOf(last) && !progress.isCancelled) {
    const deadline = performance.now() + SLICE_MS;
    const sliceEnd = Math.min(last, playback.tick + MOST_TICKS_PER_SLICE);
    while (isShortOf(sliceEnd) && performance.now() < deadline) {
      playback.playTo(Math.min(sliceEnd, playback.tick + TICKS_PER_TIME_CHECK));
    }
    progress.fraction = (playback.tick - first) / (last - first);
    if (isShortOf(last)) await new Promise((resolve) => setTimeout(resolve));
  }
}
