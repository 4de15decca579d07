import { finishRun } from '#app/runs';
import { RunScene } from './run-scene.ts';

/** Steps the run. The display scene, underneath, draws it. */
export class PlayScene extends RunScene<'play'> {
  protected advance(): void {
    const { arcade } = this;
    const { session } = this.route;
    const { playerCount } = session.simulation.world;
    session.advance(this.frameMs, () => arcade.controls.read(playerCount));
    // If the workbench holds the run on its last tick, the game-over screen waits.
    if (session.isOver && !session.isHeld) this.afterFrame(() => finishRun(arcade, session));
  }
}
