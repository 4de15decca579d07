import type { GameDefinition } from '../game.ts';
import type { TickInput } from '../input.ts';
import { hashWorld } from '../state.ts';
import type { World } from '../world.ts';
import {
  HASH_EVERY_TICKS,
  MAX_TICKS,
  refuseIfTooLong,
  type Checkpoint,
  type Replay,
} from './format.ts';
import { encodeInput, joinSeats, writeStretch } from './inputs.ts';

/** The inputs between two hashes. It never changes, so snapshots and clones can share it. */
interface Chunk {
  readonly previous: Chunk | undefined;
  /** Rows of numbers: the code of each seat's input, and how many ticks those were held. */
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
  /** The inputs since the last chunk, in rows as in a chunk's `stretches`. */
  private readonly recent: Int32Array;
  private readonly rowLength: number;
  private recentLength = 0;
  /** Whether any of the run was played at a slower game speed, which the inputs don't record. */
  isAssisted = false;

  constructor(private readonly run: RecordedRun) {
    this.rowLength = run.world.playerCount + 1;
    this.recent = new Int32Array(this.rowLength * HASH_EVERY_TICKS);
  }

  /** Call this after each tick. */
  recordTick(): void {
    const { recent } = this;
    const { world } = this.run;
    if (world.tick > MAX_TICKS) return;
    if (!this.repeatsLastRow(world.inputs)) {
      for (const input of world.inputs) recent[this.recentLength++] = encodeInput(input);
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
    return writeInputs(this.chunks(), this.run.world);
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
      inputs: writeInputs(chunks, world),
      hashes: chunks.map(({ checkpoint }) => checkpoint),
      ...(legStarts.length > 0 && { legs: legStarts }),
      ...(this.isAssisted && { assisted: true }),
    };
  }

  private repeatsLastRow(inputs: readonly TickInput[]): boolean {
    const start = this.recentLength - this.rowLength;
    if (start < 0) return false;
    for (let seat = 0; seat < inputs.length; seat++) {
      if (this.recent[start + seat] !== encodeInput(inputs[seat])) return false;
    }
    return true;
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

function writeInputs(chunks: readonly Chunk[], { inputs, playerCount }: World): string {
  return joinSeats(inputs.map((_, seat) => writeSeat(chunks, seat, playerCount)));
}

/** Writes one seat's inputs as text. An input held across rows is joined into one stretch. */
function writeSeat(chunks: readonly Chunk[], seat: number, playerCount: number): string {
  const joined: { code: number; ticks: number }[] = [];
  for (const { stretches } of chunks) {
    for (let i = 0; i < stretches.length; i += playerCount + 1) {
      const [code, ticks] = [stretches[i + seat], stretches[i + playerCount]];
      const last = joined.at(-1);
      if (last?.code === code) last.ticks += ticks;
      else joined.push({ code, ticks });
    }
  }
  return joined.map(writeStretch).join('');
}
