import { seconds } from '../../../engine/maths.ts';
import { measureResolution } from '../../../profiler/clock.ts';
import { figuresOf, slowestTickOf, summarise, type Figures } from '../../../profiler/summary.ts';
import { Timings } from '../../../profiler/timings.ts';
import { chromeTrace } from '../../../profiler/trace.ts';
import { el, setText } from '../../../view/ui/dom.ts';
import { saveFile } from '../../../view/ui/files.ts';
import { tool, type Panel, type PanelContext } from '../panel.ts';
import { breakdownOf } from './breakdown.ts';
import { watchFrames, type FrameCost } from './frames.ts';
import { drawGraph, frameAt, slowestOf } from './graph.ts';
import { createTable } from './table.ts';

const KEPT_TICKS = seconds(10);
const clock = (): number => performance.now();

export function createProfiler(context: PanelContext): Panel {
  const { arcade, session } = context;
  const { simulation } = session;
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
  const breakdown = el('div', { class: 'breakdown', hidden: true });
  /** As the graph last showed them, which is what a click is aimed at. */
  let drawn: readonly FrameCost[] = [];
  let chosen: FrameCost | undefined;
  function open(frame: FrameCost | undefined): void {
    if (!frame) return;
    chosen = frame;
    const names = timings.systems.map(({ name }) => name);
    breakdown.replaceChildren(...breakdownOf(frame, names));
    context.goTo(frame.tick);
  }
  graph.addEventListener('click', ({ offsetX }) => open(frameAt(graph, drawn, offsetX)));

  const table = createTable(context, (slot) => slowestTickOf(timings, timings.systems[slot]));
  const scope = el('p', { class: 'note' });
  const element = el(
    'div',
    { class: 'profiler' },
    graph,
    el(
      'div',
      { class: 'tools' },
      tool('Open the slowest frame', () => open(slowestOf(frames))),
      tool('Export trace', exportTrace),
    ),
    breakdown,
    table.element,
    scope,
    el('p', { class: 'note' }, describeClock(resolution)),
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
      if (!session.isHeld) chosen = undefined;
      breakdown.hidden = !chosen;
      drawGraph(graph, (drawn = frames.slice()), chosen);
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
