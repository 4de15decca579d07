import { seconds } from '../../../engine/maths.ts';
import { measureResolution } from '../../../profiler/clock.ts';
import { figuresOf, summarise, type Figures } from '../../../profiler/summary.ts';
import { Timings } from '../../../profiler/timings.ts';
import { chromeTrace } from '../../../profiler/trace.ts';
import { button, el, setText } from '../../../view/ui/dom.ts';
import { saveFile } from '../../../view/ui/files.ts';
import type { Arcade } from '../../arcade.ts';
import type { Panel, PanelContext } from '../panel.ts';
import { watchFrames } from './frames.ts';
import { drawGraph } from './graph.ts';
import { createTable } from './table.ts';

const KEPT_TICKS = seconds(10);
const clock = (): number => performance.now();

export function createProfiler(context: PanelContext, arcade: Arcade): Panel {
  const { simulation } = context.session;
  const resolution = measureResolution(clock);
  const { runner } = simulation;
  const timings = new Timings(runner.slots, KEPT_TICKS, clock);
  runner.probe = timings;
  context.signal.addEventListener('abort', () => (runner.probe = undefined));
  const frames = watchFrames(arcade, context.signal, timings, clock);

  function exportTrace(): void {
    const slices = frames.flatMap(({ view, renderer }) => [
      { name: 'view', ...view },
      { name: 'renderer', ...renderer },
    ]);
    saveFile(
      `${simulation.definition.id}-trace.json`,
      JSON.stringify(chromeTrace(timings, slices)),
    );
  }

  const graph = el('canvas', {
    class: 'graph',
    role: 'img',
    'aria-label': 'The time of recent frames against the frame budget',
  });
  const table = createTable(simulation);
  const scope = el('p', { class: 'note' });
  const element = el(
    'div',
    { class: 'profiler' },
    graph,
    table.element,
    scope,
    el('p', { class: 'note' }, describeClock(resolution)),
    el('div', { class: 'tools' }, button('Export trace', exportTrace, { class: '' })),
  );

  return {
    element,
    update() {
      const of = (part: 'view' | 'renderer'): Figures =>
        figuresOf(
          frames.map((frame) => frame[part].duration),
          resolution,
        );
      table.show(summarise(timings, resolution), of('view'), of('renderer'));
      drawGraph(graph, frames);
      setText(
        scope,
        `Microseconds a tick, over the last ${timings.count} ticks. View and renderer are JavaScript time a frame, without the GPU's.`,
      );
    },
  };
}

function describeClock(resolutionMs: number): string {
  const step = Number.isFinite(resolutionMs) ? `${Math.round(resolutionMs * 1000)} µs` : 'unknown';
  const advice = crossOriginIsolated ? '' : ' A host that sends COOP and COEP headers gets finer.';
  return `Clock resolution: ${step}.${advice} ~ marks a figure averaged because single samples are too short for it.`;
}
