import type { Arcade } from '../src/app/arcade.ts';
import { seconds } from '../src/engine/maths.ts';
import type { Child } from '../src/view/ui/dom.ts';
import { RunScene } from './run-scene.ts';

const CHECKPOINT_TICKS = seconds(5);

/** Steps the run. The stage, underneath, draws it. */
export class PlayScene extends RunScene {
  private savedAt = 0;

  constructor(arcade: Arcade) {
    super(arcade, 'play');
  }

  protected render(): Child[] {
    this.savedAt = this.arcade.liveSession.simulation.world.tick;
    return [this.pauseButton()];
  }

  override update(): void {
    const { liveSession, controls } = this.arcade;
    liveSession.play(this.frameMs, () => controls.read());
    if (liveSession.isOver) return this.afterStep(() => this.arcade.finishRun());
    // Pausing and leaving save too: this is for a crash. A long run costs more, so saves less often.
    const { tick } = liveSession.simulation.world;
    if (tick - this.savedAt < Math.max(CHECKPOINT_TICKS, tick / 50)) return;
    this.savedAt = tick;
    this.arcade.data.scores.checkpoint(liveSession);
  }
}
