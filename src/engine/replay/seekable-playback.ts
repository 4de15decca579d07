import type { Input } from '../input.ts';
import { Simulation } from '../simulation.ts';
import { Timeline } from '../timeline.ts';
import type { Replay } from './format.ts';
import { decodeInput, splitSeats, StretchReader } from './inputs.ts';
import type { PlayableReplay } from './parse.ts';

function codesOf(inputs: string, ticks: number): Int32Array {
  const codes = new Int32Array(ticks);
  // A stretch is some ticks in a row with the same input.
  const reader = new StretchReader(inputs);
  for (let at = 0, stretch = reader.next(); stretch; stretch = reader.next()) {
    codes.fill(stretch.code, at, (at += stretch.ticks));
  }
  return codes;
}

/** Plays a replay to any tick, in any order. Unlike a `Playback`, it checks nothing. */
export class SeekablePlayback {
  readonly replay: Replay;
  readonly simulation: Simulation;
  readonly timeline: Timeline;
  /** For each seat, its encoded input on each tick. */
  private readonly codes: readonly Int32Array[];
  private readonly inputs: readonly Input[];

  constructor({ replay, definition }: PlayableReplay) {
    this.replay = replay;
    this.simulation = new Simulation(definition, { ...replay.options, seed: replay.seed });
    if (replay.assisted) this.simulation.recording.isAssisted = true;
    this.timeline = new Timeline(this.simulation);
    this.codes = splitSeats(replay.inputs).map((part) => codesOf(part, replay.ticks));
    this.inputs = this.codes.map(() => ({}));
  }

  get tick(): number {
    return this.timeline.tick;
  }

  /** An edit, or a live reload of changed rules, can end the run before its inputs do. */
  get isFinished(): boolean {
    return this.tick >= this.replay.ticks || this.simulation.world.status === 'over';
  }

  step(): void {
    if (this.isFinished) return;
    this.codes.forEach((codes, seat) => decodeInput(codes[this.tick], this.inputs[seat]));
    this.simulation.step(this.inputs);
  }

  playTo(tick: number): void {
    this.timeline.seek(tick);
    while (this.tick < tick && !this.isFinished) this.step();
  }
}
