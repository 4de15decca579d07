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
interface Chapter {
  readonly before: Chapter | undefined;
  /** An input's code, then the ticks it was held, and so on. */
  readonly stretches: Int32Array;
  readonly checkpoint: Checkpoint;
}

export interface SavedRecording {
  readonly lastChapter: Chapter | undefined;
  readonly recent: Int32Array;
  readonly assisted: boolean;
}

/** The run that is recorded. Its world changes from leg to leg. */
interface Subject {
  readonly definition: GameDefinition;
  readonly world: World;
  readonly legStarts: readonly number[];
}

/** Notes a run's inputs as it goes. It stops growing at the longest run that a replay can hold. */
export class Recording {
  private lastChapter: Chapter | undefined;
  /** The stretches since the last chapter. */
  private readonly recent = new Int32Array(2 * HASH_EVERY_TICKS);
  private length = 0;
  private assisted = false;

  constructor(private readonly subject: Subject) {}

  /** Whether any of it was played at a slower game speed, which its inputs don't show. */
  get isAssisted(): boolean {
    return this.assisted;
  }

  markAssisted(): void {
    this.assisted = true;
  }

  /** Call it after each tick. */
  note(): void {
    const { recent } = this;
    const { world } = this.subject;
    if (world.tick > MAX_TICKS) return;
    const code = encodeInput(world.input);
    if (this.length === 0 || recent[this.length - 2] !== code) {
      recent[this.length++] = code;
      recent[this.length++] = 0;
    }
    recent[this.length - 1]++;
    if (world.tick % HASH_EVERY_TICKS !== 0) return;
    this.lastChapter = this.chapterSoFar();
    this.length = 0;
  }

  /** Costs the same however long the run is. */
  save(): SavedRecording {
    const { lastChapter, assisted } = this;
    return { lastChapter, recent: this.recent.slice(0, this.length), assisted };
  }

  load({ lastChapter, recent, assisted }: SavedRecording): void {
    this.assisted = assisted;
    this.lastChapter = lastChapter;
    this.recent.set(recent);
    this.length = recent.length;
  }

  /** The inputs so far, as a replay writes them. */
  inputs(): string {
    return writeInputs(this.chapters());
  }

  toReplay(): Replay {
    const { definition, world, legStarts } = this.subject;
    refuseIfTooLong(world.tick);
    const chapters = this.chapters();
    return {
      game: definition.id,
      rulesVersion: definition.rulesVersion,
      seed: world.seed,
      options: world.options,
      ticks: world.tick,
      score: world.stats.score,
      inputs: writeInputs(chapters),
      hashes: chapters.map(({ checkpoint }) => checkpoint),
      ...(legStarts.length > 0 && { legs: legStarts }),
      ...(this.assisted && { assisted: true }),
    };
  }

  private chapterSoFar(): Chapter {
    const { world } = this.subject;
    const before = this.lastChapter;
    const stretches = this.recent.slice(0, this.length);
    return { before, stretches, checkpoint: [world.tick, hashWorld(world)] };
  }

  /** In order, the last ending on the present tick. */
  private chapters(): Chapter[] {
    const chapters: Chapter[] = [];
    const isWhole = this.lastChapter?.checkpoint[0] === this.subject.world.tick;
    let chapter = isWhole ? this.lastChapter : this.chapterSoFar();
    for (; chapter; chapter = chapter.before) chapters.push(chapter);
    return chapters.reverse();
  }
}

/** An input that was held from one chapter into the next is one stretch. */
function writeInputs(chapters: readonly Chapter[]): string {
  const texts: string[] = [];
  let [code, ticks] = [-1, 0];
  for (const { stretches } of chapters) {
    for (let i = 0; i < stretches.length; i += 2) {
      if (stretches[i] !== code) {
        if (ticks > 0) texts.push(writeStretch({ code, ticks }));
        code = stretches[i];
        ticks = 0;
      }
      ticks += stretches[i + 1];
    }
  }
  if (ticks > 0) texts.push(writeStretch({ code, ticks }));
  return texts.join('');
}
