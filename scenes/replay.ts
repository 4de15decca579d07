import { openPaused, practiceFrom } from '#app/runs';
import { seconds } from '#engine';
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
const ARROW_SEEK_TICKS = seconds(5);

/** Plays a replay, with a bar to pause, change speed and seek. */
export class ReplayScene extends MenuScene<'replay'> {
  private updateBar!: () => void;

  protected render(): Child {
    const { arcade } = this;
    const { session } = this.route;
    const { replay } = session.playable;
    let isDragging = false;

    const slider = el('input', { type: 'range', min: 0, max: replay.ticks, 'aria-label': 'Seek' });
    const seek = (tick: number): void => {
      isDragging = false;
      slider.valueAsNumber = tick;
      session.seek(slider.valueAsNumber);
    };
    slider.addEventListener('input', () => (isDragging = true));
    // A drag that ends where it began fires no change event.
    slider.addEventListener('pointerup', () => setTimeout(() => (isDragging = false)));
    slider.addEventListener('change', () => seek(slider.valueAsNumber));
    slider.addEventListener('keydown', (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!direction) return;
      event.preventDefault();
      seek(slider.valueAsNumber + direction * ARROW_SEEK_TICKS);
    });

    const playOrPause = (): void => {
      session.isHeld = !session.isHeld && !session.isOver;
      if (session.isOver) seek(0);
    };
    const toggle = button('Pause', playOrPause, { class: 'button small primary' });
    const time = span('time');
    const speed = smallButton('Speed 1×', () =>
      session.setSpeed(SPEEDS[(SPEEDS.indexOf(session.speed) + 1) % SPEEDS.length]),
    );
    // The practice run begins paused, so that the player can get ready.
    const playFromHere = highlightedButton('Play from here', () =>
      openPaused(arcade, practiceFrom(arcade, session, session.timeline.tick)),
    );

    const nextLeg = (): void =>
      seek(replay.legs?.find((start) => start > session.timeline.tick) ?? 0);

    this.updateBar = () => {
      const { seeking } = session;
      if (!isDragging && !seeking) slider.valueAsNumber = session.timeline.tick;
      fillTrack(slider);
      const clock = `${formatTicks(slider.valueAsNumber)} / ${formatTicks(replay.ticks)}`;
      setAria(slider, 'valuetext', clock);
      setText(time, seeking ? `Seeking ${Math.round(100 * seeking.fraction)}%` : clock);
      setText(toggle, session.isOver ? 'Again' : session.isHeld ? 'Play' : 'Pause');
      setText(speed, `Speed ${session.speed}×`);
      playFromHere.disabled = seeking !== undefined || session.simulation.world.status === 'over';
    };
    return div(
      { class: 'replay-bar', role: 'group', 'aria-label': 'Replay' },
      [toggle, slider, time, speed, replay.legs && smallButton('Next leg', nextLeg), playFromHere],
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
    if (this.arcade.display.canRender) this.route.session.advance(this.frameMs);
    this.updateBar();
  }
}
