import { pauseAt, practiceFrom } from '#app/runs';
import { seconds } from '#engine/maths';
import {
  button,
  div,
  el,
  fillTrack,
  highlightedButton,
  setAria,
  setText,
  smallButton,
  span,
  type Child,
} from '#view/ui/dom';
import { formatTicks } from '#view/ui/format';
import { MenuScene } from './menu-scene.ts';
import { copyCourseButton, saveReplay } from './parts/sharing.ts';

const SPEEDS = [1, 2, 4, 0.5];
const ARROW_JUMP_TICKS = seconds(5);

/** Plays a replay, with a bar to pause, change speed and seek. */
export class ReplayScene extends MenuScene<'replay'> {
  private bar!: Record<'toggle' | 'speed' | 'time', HTMLElement> & {
    slider: HTMLInputElement;
    takeOver: HTMLButtonElement;
  };
  private isDragging = false;

  protected render(): Child {
    const { replay } = this.route.session.playable;
    this.isDragging = false;
    const slider = el('input', { type: 'range', min: 0, max: replay.ticks, 'aria-label': 'Seek' });
    slider.addEventListener('input', () => (this.isDragging = true));
    // A drag that ends where it began fires no change event.
    slider.addEventListener('pointerup', () => setTimeout(() => (this.isDragging = false)));
    slider.addEventListener('change', () => this.seek(slider.valueAsNumber));
    slider.addEventListener('keydown', (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!direction) return;
      event.preventDefault();
      this.seek(slider.valueAsNumber + direction * ARROW_JUMP_TICKS);
    });
    this.bar = {
      toggle: button('Pause', () => this.toggle(), { class: 'button small primary' }),
      slider,
      time: span('time'),
      speed: smallButton('Speed 1×', () => this.changeSpeed()),
      takeOver: highlightedButton('Play from here', () => this.takeOver()),
    };
    return div(
      { class: 'replay-bar', role: 'group', 'aria-label': 'Replay' },
      Object.values(this.bar),
      smallButton('Save replay', () => saveReplay(replay)),
      copyCourseButton(replay),
      smallButton('Close', this.back),
    );
  }

  protected override opened(): void {
    const { session } = this.route;
    this.onLeave(() => session.cancelSeek());
    super.opened();
  }

  override update(): void {
    const { session } = this.route;
    const { toggle, slider, time, speed, takeOver } = this.bar;
    if (this.arcade.display.canRender) session.advance(this.frameMs);
    const { seeking, playable } = session;
    const { ticks } = playable.replay;
    if (!this.isDragging && !seeking) slider.valueAsNumber = session.timeline.tick;
    fillTrack(slider);
    const clock = `${formatTicks(slider.valueAsNumber)} / ${formatTicks(ticks)}`;
    setAria(slider, 'valuetext', clock);
    setText(time, seeking ? `Seeking ${Math.round(100 * seeking.fraction)}%` : clock);
    setText(toggle, session.isOver ? 'Again' : session.isHeld ? 'Play' : 'Pause');
    setText(speed, `Speed ${session.speed}×`);
    takeOver.disabled = seeking !== undefined || session.simulation.world.status === 'over';
  }

  private toggle(): void {
    const { session } = this.route;
    session.isHeld = !session.isHeld && !session.isOver;
    if (session.isOver) this.seek(0);
  }

  private changeSpeed(): void {
    const { session } = this.route;
    session.setSpeed(SPEEDS[(SPEEDS.indexOf(session.speed) + 1) % SPEEDS.length]);
  }

  /** Starts a practice run from this tick. The run begins paused, so the player can get ready. */
  private takeOver(): void {
    const { session } = this.route;
    pauseAt(this.arcade, practiceFrom(this.arcade, session, session.timeline.tick));
  }

  private seek(tick: number): void {
    this.isDragging = false;
    this.bar.slider.valueAsNumber = tick;
    this.route.session.seek(this.bar.slider.valueAsNumber);
  }
}
