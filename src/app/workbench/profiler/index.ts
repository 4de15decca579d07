import { summarise, timingStatsOf, type TimingStats } from '#profiler/summary';
import { measureResolution } from '#profiler/timings';
import { chromeTrace } from '#profiler/trace';
import { div, el, setChildren, setText, span, type Child } from '#view/ui/dom';
import { saveFile } from '#view/ui/files';
import { showNotice } from '#view/ui/notices';
import { note, toolButton, type Panel, type PanelContext } from '../panel.ts';
import { watchFrames } from './frames.ts';
import { drawGraph, frameAt, slowestOf } from './graph.ts';
import { clock, totalOf, type FrameCost } from './profile.ts';
import { createTable } from './table.ts';

const PARTS_IN_BREAKDOWN = 6;
const NOTHING_TIMED = 'Nothing has been timed yet. Let the run play with the workbench open.';

/** The Profiler tab: a graph of recent frames, and a table of what each system costs. */
export function createProfiler(context: PanelContext): Panel {
  const { session, profile } = context;
  const { timings, frames } = profile;
  const { simulation } = session;
  const resolution = measureResolution(clock);
  const { runner } = simulation;
  runner.probe = profile.probeFor(simulation.world);
  context.signal.addEventListener('abort', () => (runner.probe = undefined));
  watchFrames(context);

  function exportTrace(): void {
    if (timings.count === 0) return showNotice(NOTHING_TIMED);
    const slices = frames.flatMap(({ view, renderer }) => [
      { name: 'view', ...view },
      { name: 'renderer', ...renderer },
    ]);
    const { id } = simulation.definition;
    saveFile(`${id}-trace.json`, JSON.stringify(chromeTrace(id, timings, slices)));
  }

  const graph = el('canvas', {
    class: 'graph',
    role: 'img',
    'aria-label': 'The time of recent frames against the frame budget',
  });
  const breakdown = div({ class: 'breakdown', hidden: true });
  /** The frames as the graph last drew them, because a click is aimed at those. */
  let drawnFrames: readonly FrameCost[] = [];
  let frameInBreakdown: FrameCost | undefined;
  /** Goes to the frame's tick, and shows its breakdown. */
  function openFrame(frame: FrameCost | undefined): void {
    if (!frame) return;
    profile.chosen = frame;
    context.goTo(frame.tick);
  }
  function showBreakdown(): void {
    if (!session.isHeld) profile.chosen = undefined;
    if (frameInBreakdown === profile.chosen) return;
    frameInBreakdown = profile.chosen;
    breakdown.hidden = !frameInBreakdown;
    const names = timings.systems.map(({ name }) => name);
    if (frameInBreakdown) setChildren(breakdown, breakdownOf(frameInBreakdown, names));
  }
  function openSlowest(): void {
    const slowest = slowestOf(frames.filter(({ tick }) => tick >= session.timeline.firstTick));
    if (slowest) openFrame(slowest);
    else showNotice(NOTHING_TIMED);
  }
  graph.addEventListener('click', ({ offsetX }) =>
    openFrame(frameAt(drawnFrames, graph.clientWidth, offsetX)),
  );

  const table = createTable(context);
  const unitsNote = note();
  const tools = div(
    'tools',
    toolButton('Open the slowest frame', openSlowest),
    toolButton('Export trace', exportTrace),
  );
  const clockNote = note(describeClock(resolution));
  function statsOf(part: 'view' | 'renderer'): TimingStats {
    const durations = frames.map((frame) => frame[part].duration);
    return timingStatsOf(durations, resolution);
  }

  return {
    element: div('profiler', graph, tools, breakdown, table.element, unitsNote, clockNote),
    update() {
      table.show(summarise(timings, resolution), statsOf('view'), statsOf('renderer'));
      showBreakdown();
      drawGraph(graph, (drawnFrames = frames.slice()), frameInBreakdown);
      setText(
        unitsNote,
        `Microseconds a tick, over the last ${timings.count} ticks. Share leaves out spikes. View and renderer are JavaScript time a frame, without the GPU's.`,
      );
    },
  };
}

/** Where one frame's time went, the slowest part first. `names` are the systems', in run order. */
function breakdownOf(frame: FrameCost, names: readonly string[]): Child {
  const { tick, ticks, systems, view, renderer } = frame;
  const total = totalOf(frame);
  const parts = [
    ...systems.map((ms, i) => ({ name: names[i], ms })),
    { name: 'View', ms: view.duration },
    { name: 'Renderer', ms: renderer.duration },
  ].sort((a, b) => b.ms - a.ms);
  const items = parts.slice(0, PARTS_IN_BREAKDOWN).map(({ name, ms }) => {
    const share = `${(100 * ms) / (total || 1)}%`;
    return el('li', { '--share': share }, span({}, name), span({}, ` ${ms.toFixed(2)} ms`));
  });
  const when = ticks > 1 ? `ticks ${tick - ticks + 1} to ${tick}` : `tick ${tick}`;
  return [el('b', {}, `The frame of ${when} took ${total.toFixed(2)} ms`), el('ol', {}, items)];
}

function describeClock(resolutionMs: number): string {
  const step = Number.isFinite(resolutionMs) ? `${Math.round(resolutionMs * 1000)} µs` : 'unknown';
  const advice = crossOriginIsolated ? '' : ' A host that sends COOP and COEP headers gets finer.';
  return `Clock resolution: ${step}.${advice} ~ marks a figure averaged because single samples are too short for it.`;
}
