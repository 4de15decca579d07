import type { Arcade } from '../src/app/arcade.ts';
import { seekReplay } from '../src/app/replays.ts';
import type { Progress } from '../src/app/slices.ts';
import { seconds } from '../src/engine/maths.ts';
import { writeReplay } from '../src/engine/replay/format.ts';
import type { Playback } from '../src/engine/replay/playback.ts';
import { button, el, setText, type Child } from '../src/view/ui/dom.ts';
import { formatTicks } from '../src/view/ui/format.ts';
import { MenuScene } from './menu-scene.ts';
import { saveReplay } from './parts/results.ts';
import { copyLinkButton, SMALL } from './parts/sharing.ts';

const SPEEDS = [1, 2, 4, 0.5];
const ARROW_JUMP_TICKS = seconds(5);

/** Plays a replay on the stage, with a bar to pause, change speed and seek. */
export class ReplayScene extends MenuScene {
  private bar!: Record<'toggle' | 'speed' | 'time', HTMLElement> & { slider: HTMLInputElement };
  private speed = 1;
  private isDragging = false;
  private seeking: Progress | undefined;

  constructor(arcade: Arcade) {
    super(arcade, 'replay');
  }

  private get playback(): Playback {
    return this.arcade.liveSession.setup.playback as Playback;
  }

  protected back(): void {
    if (this.seeking) this.seeking.isCancelled = true;
    this.arcade.retreat();
  }

  protected render(): Child[] {
    const { replay } = this.playback;
    this.speed = 1;
    this.isDragging = false;
    this.seeking = undefined;
    const slider = el('input', { type: 'range', min: 0, max: replay.ticks, 'aria-label': 'Seek' });
    slider.addEventListener('input', () => (this.isDragging = true));
    // A drag that ends where it began makes no change.
    slider.addEventListener('pointerup', () => setTimeout(() => (this.isDragging = false)));
    slider.addEventListener('change', () => this.seek(slider.valueAsNumber));
    slider.addEventListener('keydown', (event) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!way) return;
      event.preventDefault();
      this.seek(slider.valueAsNumber + way * ARROW_JUMP_TICKS);
    });
    this.bar = {
      toggle: button('Pause', () => this.toggle(), { class: 'button small primary' }),
      slider,
      time: el('span', { class: 'time' }),
      speed: button('Speed 1×', () => this.changeSpeed(), SMALL),
    };
    return [
      el(
        'div',
        { class: 'replay-bar', role: 'group', 'aria-label': 'Replay' },
        ...Object.values(this.bar),
        button(
          'Save replay',
          () => saveReplay(replay.game, replay.score, writeReplay(replay)),
          SMALL,
        ),
        copyLinkButton(replay),
        button('Close', () => this.back(), SMALL),
      ),
    ];
  }

  override update(): void {
    const session = this.arcade.liveSession;
    const { toggle, slider, time, speed } = this.bar;
    if (!this.seeking) session.play(this.game.loop.rawDelta);
    const { tick, replay } = this.playback;
    if (!this.isDragging && !this.seeking) slider.valueAsNumber = tick;
    slider.style.setProperty('--fill', `${(100 * slider.valueAsNumber) / (replay.ticks || 1)}%`);
    const clock = `${formatTicks(slider.valueAsNumber)} / ${formatTicks(replay.ticks)}`;
    slider.ariaValueText = clock;
    setText(time, this.seeking ? `Seeking ${Math.round(100 * this.seeking.share)}%` : clock);
    setText(toggle, session.isOver ? 'Again' : session.speed === 0 ? 'Play' : 'Pause');
    setText(speed, `Speed ${this.speed}×`);
  }

  private toggle(): void {
    const session = this.arcade.liveSession;
    session.setSpeed(session.speed === 0 || session.isOver ? this.speed : 0);
    if (session.isOver) this.seek(0);
  }

  private changeSpeed(): void {
    const session = this.arcade.liveSession;
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    if (session.speed > 0) session.setSpeed(this.speed);
  }

  private seek(tick: number): void {
    if (this.seeking) this.seeking.isCancelled = true;
    const progress = { share: 0, isCancelled: false };
    this.seeking = progress;
    this.isDragging = false;
    this.bar.slider.valueAsNumber = tick;
    void seekReplay(this.arcade, this.bar.slider.valueAsNumber, progress).then(() => {
      if (this.seeking === progress) this.seeking = undefined;
    });
  }
}
