import type { GameEvent } from '../engine/events.ts';
import type { PlayableReplay } from '../engine/replay/parse.ts';
import { InputTape } from '../engine/replay/playback.ts';
import type { Snapshot } from '../engine/run.ts';
import { Simulation } from '../engine/simulation.ts';
import type { World } from '../engine/world.ts';

/** An earlier run, played in a world of its own beside the live one. */
export class Ghost {
  private readonly simulation: Simulation;
  private readonly inputs: string;
  private readonly start: Snapshot;
  private tape: InputTape;

  constructor({ replay, definition }: PlayableReplay) {
    this.simulation = new Simulation(definition, { ...replay.options, seed: replay.seed });
    this.inputs = replay.inputs;
    this.start = this.simulation.run.snapshot();
    this.tape = new InputTape(this.inputs);
  }

  get world(): World {
    return this.simulation.world;
  }

  get legNumber(): number {
    return this.simulation.legNumber;
  }

  /** Only the events of `tick` itself are reported: those before it were never on screen. */
  catchUp(tick: number, react?: (event: Readonly<GameEvent>) => void): void {
    if (this.world.tick > tick) {
      // The live run has gone back to a snapshot.
      this.simulation.run.restore(this.start);
      this.tape = new InputTape(this.inputs);
    }
    while (this.world.tick < tick && this.world.status !== 'over') {
      const input = this.tape.next();
      if (!input) return;
      this.simulation.step(input);
      const { world } = this;
      if (world.tick < tick) continue;
      for (let i = 0; i < world.events.count; i++) react?.(world.events.at(i));
    }
  }
}
