import { Playback } from '../engine/replay/playback.ts';
import type { PlayableReplay } from '../engine/replay/parse.ts';
import type { Simulation } from '../engine/simulation.ts';
import type { Presentation } from '../view/presentation.ts';
import { Session } from './session.ts';
import { playInSlices, type Progress } from './slices.ts';

/** A replay that is being watched. Its speed is its own, whatever a seek is doing. */
export class Watch extends Session {
  private playback: Playback;
  private seekInHand: Progress | undefined;

  constructor(
    presentation: Presentation,
    readonly playable: PlayableReplay,
  ) {
    super(presentation);
    this.playback = new Playback(playable);
  }

  get simulation(): Simulation {
    return this.playback.simulation;
  }

  get tickReached(): number {
    return this.playback.tick;
  }

  get seeking(): Readonly<Progress> | undefined {
    return this.seekInHand;
  }

  get isOver(): boolean {
    return this.playback.isFinished && !this.seekInHand;
  }

  override get pace(): number {
    return this.seekInHand ? 0 : this.speed;
  }

  /** Returns whether it got there. An earlier tick is reached by playing again from the start. */
  async seek(tick: number): Promise<boolean> {
    this.cancelSeek();
    const progress: Progress = (this.seekInHand = { share: 0, isCancelled: false });
    const playback = tick >= this.playback.tick ? this.playback : new Playback(this.playable);
    await playInSlices(playback, tick, progress);
    if (progress.isCancelled) return false;
    this.playback = playback;
    this.seekInHand = undefined;
    return true;
  }

  cancelSeek(): void {
    if (this.seekInHand) this.seekInHand.isCancelled = true;
    this.seekInHand = undefined;
  }

  protected step(): void {
    this.playback.step();
  }
}
