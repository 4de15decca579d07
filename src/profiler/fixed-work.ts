import type { Clock } from './timings.ts';

const BODIES = 256;
const CELLS = 64;
const WARM_UP_CALLS = 5000;

const places = Float32Array.from({ length: BODIES }, (_, i) => (i * 389) % 1000);
const speeds = Float32Array.from({ length: BODIES }, (_, i) => ((i * 73) % 200) - 100);
const moved = new Float32Array(BODIES);
const crowding = new Int32Array(CELLS);

/** Moves, bounces and counts bodies, as systems do. Stored baselines hold its time: never change it. */
function work(): void {
  crowding.fill(0);
  for (let i = 0; i < BODIES; i++) {
    const place = places[i] + speeds[i];
    moved[i] = place < 0 ? -place : place > 1000 ? 2000 - place : place;
    crowding[moved[i] >> 4]++;
  }
}

/**
 * Shows how fast the machine is running, whatever the game's code does. It is timed after each tick
 * and read as a system is, so that whatever slows the systems slows it too.
 */
export class FixedWork {
  private readonly leastMs: Float64Array;
  private calls = 0;

  constructor(
    ticksInPass: number,
    private readonly clock: Clock,
  ) {
    this.leastMs = new Float64Array(ticksInPass).fill(Infinity);
    // A profile of a few ticks would end before the compiler came to it.
    for (let i = 0; i < WARM_UP_CALLS; i++) work();
  }

  /** The mean of each tick's least time in any pass, in microseconds. */
  get leastUs(): number {
    return (1000 * this.leastMs.reduce((total, ms) => total + ms)) / this.leastMs.length;
  }

  time(): void {
    const tick = this.calls++ % this.leastMs.length;
    // The first call brings the data back into the cache, which a heavy tick has emptied.
    work();
    const start = this.clock();
    work();
    this.leastMs[tick] = Math.min(this.leastMs[tick], this.clock() - start);
  }
}
