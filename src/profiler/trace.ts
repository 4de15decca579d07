import { indicesOf } from './summary.ts';
import type { Timings, Track } from './timings.ts';

/** In milliseconds, on the clock that the timings used. */
export interface Slice {
  name: string;
  start: number;
  duration: number;
}

/** An event in Chrome's trace format. The field names are Chrome's, and times are microseconds. */
interface TraceEvent {
  name: string;
  /** The category. */
  cat: string;
  /** The type of event: `X` lasts from `ts` for `dur`, `C` sets a counter, and `M` gives a name. */
  ph: 'X' | 'C' | 'M';
  ts: number;
  dur?: number;
  /** The process and thread ids, which choose the event's row in a viewer. */
  pid: number;
  tid: number;
  args?: Record<string, number | string>;
}

type SpanEvent = TraceEvent & { dur: number };
type Trace = { traceEvents: TraceEvent[] };
type Span = Slice & Pick<TraceEvent, 'cat' | 'args'>;

const THREADS = { Simulation: 1, Drawing: 2 };

/** Rounds to eighths of a microsecond, which add exactly, so a viewer sees no false overlaps. */
function toMicroseconds(ms: number): number {
  return Math.round(ms * 8000) / 8;
}

/** Each tick, followed by the systems that ran in it. */
function tickSpansOf(timings: Timings): Span[] {
  const { wholeTicks, systems, tickNumbers } = timings;
  return indicesOf(timings, wholeTicks).flatMap((index) => {
    const spanOf = (track: Track, name: string, cat: string, args: Span['args']): Span => {
      return { name, cat, start: track.starts[index], duration: track.durations[index], args };
    };
    const ran = systems.filter(({ durations }) => !Number.isNaN(durations[index]));
    return [
      spanOf(wholeTicks, 'tick', 'tick', { tick: tickNumbers[index] }),
      ...ran.map((one) => spanOf(one, one.name, one.phase, { entities: one.entityCounts[index] })),
    ];
  });
}

/** Shortens any event that would end after the event that encloses it. */
function trimOverlaps(events: readonly SpanEvent[]): void {
  const openEnds: number[] = [];
  for (const event of events) {
    while (openEnds.length > 0 && openEnds[openEnds.length - 1] <= event.ts) openEnds.pop();
    event.dur = Math.min(event.dur, (openEnds.at(-1) ?? Infinity) - event.ts);
    openEnds.push(event.ts + event.dur);
  }
}

/** Entity counters for the world and each system, with a trace event for each change. */
function countersOf(timings: Timings, origin: number): TraceEvent[] {
  const changes = (name: string, track: Track): TraceEvent[] => {
    const { entityCounts: counts, starts } = track;
    return indicesOf(timings, track)
      .filter((index, i, all) => counts[index] !== (counts[all[i - 1]] ?? 0))
      .map((index) => ({
        name,
        cat: 'entities',
        ph: 'C',
        ts: toMicroseconds(starts[index] - origin),
        pid: 1,
        tid: THREADS.Simulation,
        args: { entities: counts[index] },
      }));
  };
  const systems = timings.systems.flatMap((track) => changes(track.name, track));
  return [...changes('(world)', timings.wholeTicks), ...systems];
}

function nameEvent(event: string, tid: number, name: string): TraceEvent {
  return { name: event, cat: '__metadata', ph: 'M', ts: 0, pid: 1, tid, args: { name } };
}

/** The kept ticks as a trace for Perfetto, starting at time 0. Its process is named `game`. */
export function chromeTrace(
  game: string,
  timings: Timings,
  extraSlices: readonly Slice[] = [],
): Trace {
  const extras = extraSlices
    .filter(({ start, duration }) => Number.isFinite(start) && duration >= 0)
    .toSorted((a, b) => b.duration - a.duration)
    .map((slice): Span => ({ ...slice, cat: 'frame' }));
  // The sort is stable, so a tick stays ahead of a system that starts with it.
  const spans = [...tickSpansOf(timings), ...extras].toSorted((a, b) => a.start - b.start);
  const traceEvents = spans.map(({ name, cat, start, duration, args }): SpanEvent => {
    const ts = toMicroseconds(start - spans[0].start);
    const dur = toMicroseconds(start + duration - spans[0].start) - ts;
    // Extra slices get a track of their own, as they may enclose ticks or lie between them.
    const tid = cat === 'frame' ? THREADS.Drawing : THREADS.Simulation;
    return { name, cat, ph: 'X', ts, dur, pid: 1, tid, args };
  });
  const names = [nameEvent('process_name', THREADS.Simulation, game)];
  for (const [name, thread] of Object.entries(THREADS)) {
    const events = traceEvents.filter(({ tid }) => tid === thread);
    trimOverlaps(events);
    if (events.length > 0) names.push(nameEvent('thread_name', thread, name));
  }
  return { traceEvents: [...names, ...traceEvents, ...countersOf(timings, spans[0]?.start ?? 0)] };
}
