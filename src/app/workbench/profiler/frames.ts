import Phaser from 'phaser';
import { sum } from '#profiler/summary';
import type { PanelContext } from '../panel.ts';
import { clock, KEPT_FRAMES, type Span } from './profile.ts';

const { PRE_RENDER, POST_RENDER } = Phaser.Core.Events;

/** Times the view and Phaser's renderer, and adds each frame to the profile. */
export function watchFrames({ arcade, session, profile, signal }: PanelContext): void {
  const { phaser, display } = arcade;
  const { timings, frames } = profile;
  let view: Span = { start: 0, duration: 0 };
  let renderStart = 0;

  display.aroundDraw = (draw) => {
    const start = clock();
    draw();
    view = { start, duration: clock() - start };
  };
  const beforeRender = (): void => {
    renderStart = clock();
  };
  const afterRender = (): void => {
    const renderer = { start: renderStart, duration: clock() - renderStart };
    const ticks = Math.min(profile.undrawnTicks, timings.count);
    profile.undrawnTicks = 0;
    const tick = ticks > 0 ? timings.tickAt(timings.count - 1) : session.timeline.tick;
    // Skip a frame that belongs to another run, or to an earlier tick than the graph's last.
    if (ticks === 0 && (display.session !== session || tick < (frames.at(-1)?.tick ?? 0))) return;
    // The graph stops while the run is paused, so that a spike can be studied.
    if (ticks === 0 && display.timeScale === 0) return;
    const indices = Array.from({ length: ticks }, (_, i) => timings.indexOf(timings.count - 1 - i));
    const systems = timings.systems.map(({ durations }) =>
      sum(indices.map((i) => durations[i] || 0)),
    );
    if (frames.push({ tick, ticks, systems, view, renderer }) > KEPT_FRAMES) frames.shift();
  };

  phaser.events.on(PRE_RENDER, beforeRender).on(POST_RENDER, afterRender);
  signal.addEventListener('abort', () => {
    display.aroundDraw = undefined;
    phaser.events.off(PRE_RENDER, beforeRender).off(POST_RENDER, afterRender);
  });
}
