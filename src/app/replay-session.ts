import { SeekablePlayback, type PlayableReplay } from '#engine';
import type { Manifest } from '#view/manifest';
import { Session } from './session.ts';
import { playInSlices, type TaskProgress } from './background-playback.ts';

/** A replay that is being watched. */
export class ReplaySession extends Session {
  readonly playback: SeekablePlayback;
  /** The progress of a seek that is still playing toward its tick. */
  seeking: TaskProgress | undefined;

  constructor(
    manifest: Manifest,
    readonly playable: PlayableReplay,
  ) {
    const playback = new SeekablePlayback(playable);
    super(manifest, playback.timeline);
    this.playback = playback;
  }

  get isOver(): boolean {
    return this.playback.isFinished && !this.seeking;
  }

  override get lastTick(): number {
    return this.playable.replay.ticks;
  }

  override get timeScale(): number {
    return this.seeking ? 0 : super.timeScale;
  }

  /** A tick beyond those played so far is reached in the background, so the page still responds. */
  override seek(tick: number): void {
    this.cancelSeek();
    super.seek(tick);
    if (this.playback.tick >= tick) return;
    const progress: TaskProgress = (this.seeking = { fraction: 0, isCancelled: false });
    void playInSlices(this.playback, tick, progress).then(() => {
      if (progress.isCancelled) return;
      this.seeking = undefined;
      this.hasJumped = true;
    });
  }

  cancelSeek(): void {
    if (this.seeking) this.seeking.isCancelled = true;
    this.seeking = undefined;
  }

  protected step(): void {
    this.playback.step();
  }
}
