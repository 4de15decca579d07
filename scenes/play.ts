import sounds from '#assets/arcade/sounds.json';
import { finishRun } from '#app/runs';
import { el, mark, paragraph, type Child } from '#view/ui/dom';
import { RunScene } from './run-scene.ts';

/** A run that is resumed counts down from 3, at this pace. */
const COUNT_MS = 400;
/** The pointer is hidden once it has been still for this long. */
const POINTER_MS = 1000;

/** Steps the run. The display scene, underneath, draws it. */
export class PlayScene extends RunScene<'play'> {
  private count!: HTMLElement;
  private countdownMs = 0;
  private pointerMovedAt = -Infinity;

  protected override render(): Child {
    const { session } = this.route;
    // A run that the workbench holds doesn't move by itself.
    const isResumed = session.simulation.world.tick > 0 && !session.isHeld;
    this.countdownMs = isResumed && this.arcade.data.settings.get('countsDown') ? 3 * COUNT_MS : 0;
    this.count = paragraph({ class: 'count', 'aria-hidden': 'true' });
    return [this.countdownMs > 0 && this.count, super.render()];
  }

  protected override opened(): void {
    super.opened();
    this.listen('pointermove', () => (this.pointerMovedAt = performance.now()));
  }

  protected advance(): void {
    const { arcade } = this;
    const { session } = this.route;
    const { playerCount } = session.simulation.world;
    mark(this.root, 'still', performance.now() > this.pointerMovedAt + POINTER_MS);
    if (this.countdownMs > 0) return this.countDown();
    session.advance(this.frameMs, () => arcade.controls.read(playerCount));
    // If the workbench holds the run on its last tick, the game-over screen waits.
    if (session.isOver && !session.isHeld) this.afterFrame(() => finishRun(arcade, session));
  }

  private countDown(): void {
    const { controls, sound } = this.arcade;
    // A tap during the countdown must not wait to fire at its end.
    controls.forgetTaps();
    this.countdownMs -= Math.min(this.frameMs, COUNT_MS);
    if (this.countdownMs <= 0) return this.count.remove();
    const number = String(Math.ceil(this.countdownMs / COUNT_MS));
    if (number === this.count.dataset.number) return;
    mark(this.count, 'number', number);
    this.count.replaceChildren(el('span', {}, number));
    sound.play(sounds.count);
  }
}
