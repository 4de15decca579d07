import type { Clock } from './timings.ts';

const STEPS = 256;
const WARM_UP_CALLS = 5000;

const result = new Float64Array(1);

/**
 * Each step waits for the last and reads no memory, so it takes as long however it is compiled or
 * laid out. Stored baselines hold its time: never change it.
 */
function work(): void {
  let value = 0.5;
  for (let i = 0; i < STEPS; i++) value = Math.sqrt(value * 0.75 + 1.5);
  result[0] = value;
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
    const start = this.clock();
    work();
    this.leastMs[tick] = Math.min(this.leastMs[tick], this.clock() - start);
  }
}
