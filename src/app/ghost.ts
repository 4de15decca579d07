import type { GameEvent } from '../engine/events.ts';
import type { PlayableReplay } from '../engine/replay/parse.ts';
import { InputTape } from '../engine/replay/playback.ts';
import { Simulation } from '../engine/simulation.ts';
import type { World } from '../engine/world.ts';

/** An earlier run, played in a world of its own beside the live one. */
export class Ghost {
  private readonly simulation: Simulation;
  private readonly tape: InputTape;

  constructor({ replay, game }: PlayableReplay) {
    this.simulation = new Simulation(game, { ...replay.options, seed: replay.seed });
    this.tape = new InputTape(replay.inputs);
  }

  get world(): World {
    return this.simulation.world;
  }

  /** Only the events of `tick` itself are reported: those before it were never on screen. */
  catchUp(tick: number, react?: (event: Readonly<GameEvent>) => void): void {
    const { world } = this;
    while (world.tick < tick && world.status !== 'over') {
      const input = this.tape.next();
      if (!input) return;
      this.simulation.step(input);
      if (world.tick < tick) continue;
      for (let i = 0; i < world.events.count; i++) react?.(world.events.at(i));
    }
  }
}
