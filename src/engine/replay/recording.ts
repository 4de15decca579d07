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

/** The inputs between two hashes. It never changes, so snapshots and clones can share it. */
interface Chunk {
  readonly previous: Chunk | undefined;
  /** Pairs of numbers: an input's code, and how many ticks it was held. */
  readonly stretches: Int32Array;
  readonly checkpoint: Checkpoint;
}

export interface SavedRecording {
  readonly lastChunk: Chunk | undefined;
  readonly recent: Int32Array;
  readonly isAssisted: boolean;
}

/** The run that is recorded. Its world changes from leg to leg. */
interface RecordedRun {
  readonly definition: GameDefinition;
  readonly world: World;
  readonly legStarts: readonly number[];
}

/** Records a run's inputs as it goes. It stops growing at the longest run that a replay can hold. */
export class Recording {
  private lastChunk: Chunk | undefined;
  /** The inputs since the last chunk, in pairs as in a chunk's `stretches`. */
  private readonly recent = new Int32Array(2 * HASH_EVERY_TICKS);
  private recentLength = 0;
  /** Whether any of the run was played at a slower game speed, which the inputs don't record. */
  isAssisted = false;

  constructor(private readonly run: RecordedRun) {}

  /** Call this after each tick. */
  recordTick(): void {
    const { recent } = this;
    const { world } = this.run;
    if (world.tick > MAX_TICKS) return;
    const code = encodeInput(world.input);
    if (this.recentLength === 0 || recent[this.recentLength - 2] !== code) {
      recent[this.recentLength++] = code;
      recent[this.recentLength++] = 0;
    }
    recent[this.recentLength - 1]++;
    if (world.tick % HASH_EVERY_TICKS !== 0) return;
    this.lastChunk = this.currentChunk();
    this.recentLength = 0;
  }

  /** Finished chunks are shared, not copied, so this is equally fast however long the run is. */
  save(): SavedRecording {
    const { lastChunk, isAssisted } = this;
    return { lastChunk, recent: this.recent.slice(0, this.recentLength), isAssisted };
  }

  load({ lastChunk, recent, isAssisted }: SavedRecording): void {
    this.isAssisted = isAssisted;
    this.lastChunk = lastChunk;
    this.recent.set(recent);
    this.recentLength = recent.length;
  }

  /** The inputs so far, as a replay writes them. */
  inputs(): string {
    return writeInputs(this.chunks());
  }

  toReplay(): Replay {
    const { definition, world, legStarts } = this.run;
    refuseIfTooLong(world.tick);
    const chunks = this.chunks();
    return {
      game: definition.id,
      rulesVersion: definition.rulesVersion,
      seed: world.seed,
      options: world.options,
      ticks: world.tick,
      score: world.stats.score,
      inputs: writeInputs(chunks),
      hashes: chunks.map(({ checkpoint }) => checkpoint),
      ...(legStarts.length > 0 && { legs: legStarts }),
      ...(this.isAssisted && { assisted: true }),
    };
  }

  private currentChunk(): Chunk {
    const { world } = this.run;
    const previous = this.lastChunk;
    const stretches = this.recent.slice(0, this.recentLength);
    return { previous, stretches, checkpoint: [world.tick, hashWorld(world)] };
  }

  /** The chunks in order, with the last ending on the present tick. */
  private chunks(): Chunk[] {
    const chunks: Chunk[] = [];
    const endsOnChunk = this.lastChunk?.checkpoint[0] === this.run.world.tick;
    let chunk = endsOnChunk ? this.lastChunk : this.currentChunk();
    for (; chunk; chunk = chunk.previous) chunks.push(chunk);
    return chunks.reverse();
  }
}

/** Writes the inputs as text. An input held across two chunks is joined into one stretch. */
function writeInputs(chunks: readonly Chunk[]): string {
  const joined: { code: number; ticks: number }[] = [];
  for (const { stretches } of chunks) {
    for (let i = 0; i < stretches.length; i += 2) {
      const last = joined.at(-1);
      if (last?.code === stretches[i]) last.ticks += stretches[i + 1];
      else joined.push({ code: stretches[i], ticks: stretches[i + 1] });
    }
  }
  return joined.map(writeStretch).join('');
}
