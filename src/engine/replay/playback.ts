import type { Inputs } from '../input.ts';
import { Simulation } from '../simulation.ts';
import { ReplayError, type Replay } from './format.ts';
import { InputTape } from './tape.ts';
import type { PlayableReplay } from './parse.ts';

function describeLegs(starts: readonly number[]): string {
  if (starts.length === 0) return 'one leg';
  return `${starts.length + 1} legs, changing on tick ${starts.join(' and ')}`;
}

/** Plays a replay, and throws as soon as the run differs from the recorded hashes. */
export class Playback {
  readonly simulation: Simulation;
  readonly replay: Replay;
  /** Ticks of the replay played so far. */
  tick = 0;
  private readonly tape: InputTape;
  private hashesChecked = 0;

  constructor({ replay, definition }: PlayableReplay) {
    this.replay = replay;
    this.simulation = new Simulation(definition, { ...replay.options, seed: replay.seed });
    if (replay.assisted) this.simulation.recording.isAssisted = true;
    this.tape = new InputTape(replay.inputs);
    this.check();
  }

  get isFinished(): boolean {
    return this.tick >= this.replay.ticks;
  }

  step(): void {
    if (this.isFinished) return;
    const inputs = this.tape.next();
    const isLast = this.tick + 1 === this.replay.ticks;
    if (isLast) this.simulation.runner.stopsAtGameOver = this.endsDifferently(inputs);
    this.simulation.step(inputs);
    this.tick++;
    this.check();
  }

  playTo(tick: number): this {
    while (this.tick < tick && !this.isFinished) this.step();
    return this;
  }

  /**
   * Whether the last tick would not give the recorded hash. Earlier releases skipped the systems
   * after `endRun`, so such a replay's last tick is played as they played it.
   */
  private endsDifferently(inputs: Inputs | undefined): boolean {
    const trial = this.simulation.clone();
    trial.step(inputs);
    return trial.world.status === 'over' && trial.run.hash() !== this.replay.hashes.at(-1)?.[1];
  }

  private check(): void {
    const { replay, simulation, tick } = this;
    // A run that was changed in the workbench is expected to differ.
    if (simulation.edited || simulation.restored) return;
    const [dueAt, hash] = replay.hashes[this.hashesChecked];
    if (tick < dueAt) return;
    if (simulation.world.tick !== tick || simulation.run.hash() !== hash) {
      throw new ReplayError(
        `The replay drifts: tick ${tick} is the first checked that differs from the recording.`,
      );
    }
    this.hashesChecked++;
    if (!this.isFinished) return;
    const [claimed, played] = [replay.legs ?? [], simulation.legStarts].map(describeLegs);
    if (claimed !== played) {
      throw new ReplayError(`The replay claims ${claimed}, but plays as ${played}.`);
    }
    const { score } = simulation.world.stats;
    if (score !== replay.score) {
      throw new ReplayError(`The replay claims a score of ${replay.score}, but plays to ${score}.`);
    }
  }
}
