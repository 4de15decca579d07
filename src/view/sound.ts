import type { SettingValues } from '#storage/settings';
import type { HeardEvent, SoundDefinition } from './audio/effects-player.ts';
import type { Mixer } from './audio/mixer.ts';
import type { MusicSource } from './audio/music-player.ts';
import type { Mood } from './audio/song.ts';

export type { SoundDefinition };

/** The volumes are from 0 to 100. `volume` scales everything, and `musicVolume` only the music. */
type SoundLevels = Pick<SettingValues, 'volume' | 'musicVolume' | 'muted'>;

const FULL_MOOD: Mood = { variation: '', intensity: 3, bossPhase: 0 };
const staySilent = (): void => {};

/** Plays synthesised sounds and music. With no audio device, the game carries on in silence. */
export class Sound {
  private context: AudioContext | undefined;
  /** Downloaded at the first press, as no browser plays sound before one. */
  private mixer: Mixer | undefined;
  private music: MusicSource | undefined;
  private mood = FULL_MOOD;
  private isHushed = false;
  private event: HeardEvent | undefined;
  private readonly justStarted = new Set<SoundDefinition>();

  constructor(private readonly levels: () => SoundLevels) {
    // Browsers let audio start only from a gesture, and disagree on which events count.
    for (const gesture of ['keydown', 'pointerup', 'touchend', 'click']) {
      addEventListener(gesture, () => this.wake(), { capture: true, passive: true });
    }
    document.addEventListener('visibilitychange', () => this.followVisibility());
  }

  /** Plays a sound, raised by `semitones`. Repeats in one frame are dropped, as they would add up. */
  play(definition: SoundDefinition, semitones = 0): void {
    if (this.justStarted.has(definition)) return;
    this.justStarted.add(definition);
    queueMicrotask(() => this.justStarted.delete(definition));
    if (this.volume === 0 || this.context?.state !== 'running') return;
    // The device can fail at any moment, and that must never end a run.
    this.mixer?.effects.play(definition, semitones, this.event).catch(staySilent);
  }

  /** What `react` plays comes from the event's place on the screen, and has the event's priority. */
  forEvent(event: HeardEvent, react: () => void): void {
    this.event = event;
    react();
    this.event = undefined;
  }

  /** Plays a note of a view's own tune, unless the music is turned off. */
  playNote(definition: SoundDefinition, semitones: number): void {
    if (this.levels().musicVolume > 0) this.play(definition, semitones);
  }

  /** Plays a song from where it last stopped. `undefined` stops it. */
  playMusic(music: MusicSource | undefined): void {
    if (music !== this.music) this.mood = FULL_MOOD;
    this.music = music;
    this.refresh();
  }

  /** The music follows from its next beat. Cheap enough to call on every frame. */
  varyMusic(
    variation: string,
    { intensity, bossPhase }: Omit<Mood, 'variation'> = FULL_MOOD,
  ): void {
    this.mood = { variation, intensity, bossPhase };
  }

  /** Silences the music while a view plays its own tune. Cheap enough to call on every frame. */
  hushMusic(isHushed: boolean): void {
    if (isHushed === this.isHushed) return;
    this.isHushed = isHushed;
    this.refresh();
  }

  /** Applies the levels to what is already playing. */
  refresh(): void {
    const musicVolume = this.levels().musicVolume / 50;
    const isHeard = this.volume * musicVolume > 0 && !this.isHushed;
    this.mixer?.setVolumes(this.volume, musicVolume);
    this.mixer?.music.play(isHeard ? this.music : undefined);
  }

  /** Starts or resumes audio. Browsers allow this only during a key press, click or touch. */
  wake(): void {
    // If the device or a download fails, the next gesture tries again.
    this.open().catch(staySilent);
  }

  private get volume(): number {
    const { volume, muted } = this.levels();
    return muted || document.hidden ? 0 : volume / 50;
  }

  private followVisibility(): void {
    (document.hidden ? this.context?.suspend() : this.context?.resume())?.catch(staySilent);
    this.refresh();
  }

  private async open(): Promise<void> {
    if (!this.context) {
      this.context = new AudioContext();
      // Where the browser allows it, sound returns without waiting for the next gesture.
      this.context.addEventListener('statechange', () => this.followVisibility());
    }
    this.followVisibility();
    const { Mixer } = await import('./audio/mixer.ts');
    this.mixer ??= new Mixer(this.context, () => this.mood);
    this.mixer.synth.start();
    this.refresh();
  }
}
