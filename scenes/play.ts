import type { Arcade } from '../src/app/arcade.ts';
import type { Child } from '../src/view/ui/dom.ts';
import { RunScene } from './run-scene.ts';

/** Steps the run. The stage, underneath, draws it. */
export class PlayScene extends RunScene {
  constructor(arcade: Arcade) {
    super(arcade, 'play');
  }

  protected render(): Child[] {
    return [this.pauseButton()];
  }

  override update(): void {
    const { liveSession, keyboard } = this.arcade;
    liveSession.play(this.frameMs, () => keyboard.read());
    if (liveSession.isOver) this.afterStep(() => this.arcade.finishRun());
  }
}
