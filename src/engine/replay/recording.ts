import type { GameDefinition } from '../game.ts';
import { hashWorld } from '../state.ts';
import type { World } from '../world.ts';
import {
  HASH_EVERY_TICKS,
  MAX_TICKS,
  refuseIfTooLong,
  type Checkpoint,
  type Replay,
} from './format.ts';
import { encodeInput, writeStretch } from './inputs.ts';

/** Notes a run's inputs as it goes. It stops growing at the longest run that a replay can hold. */
export class Recording {
  /** An input's code, then the ticks it was held, and so on. */
  private stretches = new Int32Array(256);
  private length = 0;
  private readonly hashes: Checkpoint[] = [];

  constructor(
    private readonly game: GameDefinition,
    private readonly world: World,
  ) {}

  /** Call it after each tick. */
  note(): void {
    const { world } = this;
    if (world.tick > MAX_TICKS) return;
    const code = encodeInput(world.input);
    if (this.length === 0 || this.stretches[this.length - 2] !== code) {
      if (this.length === this.stretches.length) {
        const grown = new Int32Array(2 * this.length);
        grown.set(this.stretches);
        this.stretches = grown;
      }
      this.stretches[this.length] = code;
      this.length += 2;
    }
    this.stretches[this.length - 1]++;
    if (world.tick % HASH_EVERY_TICKS === 0) this.hashes.push([world.tick, hashWorld(world)]);
  }

  /** The inputs so far, as a replay writes them. */
  inputs(): string {
    const { stretches } = this;
    return Array.from({ length: this.length / 2 }, (_, i) =>
      writeStretch({ code: stretches[2 * i], ticks: stretches[2 * i + 1] }),
    ).join('');
  }

  toReplay(): Replay {
    const { game, world } = this;
    refuseIfTooLong(world.tick);
    return {
      game: game.id,
      rulesVersion: game.rulesVersion,
      seed: world.seed,
      options: world.options,
      ticks: world.tick,
      score: world.stats.score,
      inputs: this.inputs(),
      hashes: [
        ...this.hashes.filter(([tick]) => tick < world.tick),
        [world.tick, hashWorld(world)],
      ],
    };
  }
}
