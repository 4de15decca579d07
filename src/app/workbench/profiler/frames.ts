import Phaser from 'phaser';
import { sum } from '../../../profiler/summary.ts';
import type { Clock, Timings } from '../../../profiler/timings.ts';
import type { Arcade } from '../../arcade.ts';

export interface Span {
  readonly start: number;
  readonly duration: number;
}

/** What one displayed frame spent, in milliseconds. */
export interface FrameCost {
  /** The tick that it showed, and how many it played to get there. */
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
const { PRE_RENDER, POST_RENDER } = Phaser.Core.Events;

/** Times the view and Phaser's renderer. The list that it returns keeps itself up to date. */
export function watchFrames(
  { phaser, stage }: Arcade,
  signal: AbortSignal,
  timings: Timings,
  clock: Clock,
): readonly FrameCost[] {
  const frames: FrameCost[] = [];
  let view: Span = { start: 0, duration: 0 };
  let renderStart = 0;
  let ticksSeen = 0;

  stage.aroundDraw = (draw) => {
    const start = clock();
    draw();
    view = { start, duration: clock() - start };
  };
  const beforeRender = (): void => {
    renderStart = clock();
  };
  const afterRender = (): void => {
    const renderer = { start: renderStart, duration: clock() - renderStart };
    const ticks = Math.min(timings.total - ticksSeen, timings.count);
    ticksSeen = timings.total;
    // While the run stands still, so does the graph, for a spike to be studied.
    if (ticks === 0 && stage.pace === 0) return;
    const systems = timings.systems.map(({ durations }) => {
      let ms = 0;
      for (let back = 1; back <= ticks; back++) {
        ms += durations[timings.indexOf(timings.count - back)] || 0;
      }
      return ms;
    });
    const tick = stage.session?.timeline.tick ?? 0;
    if (frames.push({ tick, ticks, systems, view, renderer }) > KEPT_FRAMES) frames.shift();
  };

  phaser.events.on(PRE_RENDER, beforeRender).on(POST_RENDER, afterRender);
  signal.addEventListener('abort', () => {
    stage.aroundDraw = undefined;
    phaser.events.off(PRE_RENDER, beforeRender).off(POST_RENDER, afterRender);
  });
  return frames;
}
