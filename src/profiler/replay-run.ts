import { InputTape, Playback, type Inputs, type PlayableReplay } from '#engine';
import { probeRun } from './legs.ts';
import type { ScriptedRun } from './scripted-run.ts';
import type { Clock } from './timings.ts';

/** How many times a replay is played to find its slowest tick. */
const PASSES = 3;

/** The `count` ticks of a replay that end on `lastTick`, or as many as there are. */
export function scriptReplay(
  { replay }: PlayableReplay,
  lastTick: number,
  count: number,
): ScriptedRun {
  const tape = new InputTape(replay.inputs);
  const untimed = { inputs: replay.inputs, ticks: Math.max(0, lastTick - count) };
  const inputs: Inputs[] = [];
  for (let tick = 1; tick <= lastTick; tick++) {
    const seats = tape.next() ?? [];
    if (tick > untimed.ticks) inputs.push(seats.map((input) => ({ ...input })));
  }
  return { options: { ...replay.options, seed: replay.seed }, untimed, inputs };
}

/** Plays the replay a few times, and returns the tick whose best time is the slowest. */
export function findSlowestTick(playable: PlayableReplay, now: Clock): number {
  const best = new Float64Array(playable.replay.ticks).fill(Infinity);
  for (let pass = 0; pass < PASSES; pass++) {
    const playback = new Playback(playable);
    probeRun(playback.simulation, {
      now,
      system: () => {},
      tick(tick, start, end) {
        best[tick - 1] = Math.min(best[tick - 1], end - start);
      },
    });
    playback.playTo(Infinity);
  }
  return 1 + best.reduce((slowest, ms, index) => (ms > best[slowest] ? index : slowest), 0);
}
