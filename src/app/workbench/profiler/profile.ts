import { seconds, type Probe, type ScheduleEntry, type World } from '#engine';
import { sum } from '#profiler/summary';
import { Timings } from '#profiler/timings';

export interface Span {
  readonly start: number;
  readonly duration: number;
}

/** What one displayed frame spent, in milliseconds. */
export interface FrameCost {
  /** The tick that the frame showed, and how many ticks ran during the frame. */
  readonly tick: number;
  readonly ticks: number;
  /** For each system, over all the ticks in the frame. */
  readonly systems: readonly number[];
  readonly view: Span;
  readonly renderer: Span;
}

export const totalOf = ({ systems, view, renderer }: FrameCost): number =>
  sum(systems) + view.duration + renderer.duration;

export const KEPT_FRAMES = 240;
const KEPT_TICKS = seconds(10);
export const clock = (): number => performance.now();

/** The timings of one leg. They are kept after the leg ends, and shared with a practice copy. */
export class LegProfile {
  readonly timings: Timings;
  readonly frames: FrameCost[] = [];
  /** The frame whose breakdown is open. */
  chosen: FrameCost | undefined;
  /** How many ticks have been timed since the last frame was drawn. */
  undrawnTicks = 0;

  constructor(entries: readonly ScheduleEntry[]) {
    this.timings = new Timings(entries, KEPT_TICKS, clock);
  }

  /** A probe that records timings. Playing a tick again discards the timings from that tick on. */
  probeFor(world: World): Probe {
    const { timings } = this;
    return {
      now: clock,
      system: (index, start, end, count) => {
        this.forgetAfter(world.tick - 1);
        timings.system(index, start, end, count);
      },
      tick: (tick, start, end, count) => {
        this.forgetAfter(tick - 1);
        timings.tick(tick, start, end, count);
        this.undrawnTicks++;
      },
    };
  }

  forgetAfter(tick: number): void {
    const { frames } = this;
    this.undrawnTicks = Math.max(0, this.undrawnTicks - this.timings.forgetAfter(tick));
    while (frames.length > 0 && frames[frames.length - 1].tick > tick) {
      if (frames.pop() === this.chosen) this.chosen = undefined;
    }
  }
}
