import type { SettingValues } from '#storage/settings';
import { MusicPlayer, type MusicSource } from './music-player.ts';

/** A sound's ZzFX parameters, as in the `sounds.json` files, or a decoded sound file. */
export type SoundDefinition = readonly number[] | AudioBuffer;

/** The volumes are from 0 to 100. `volume` scales everything, and `musicVolume` only the music. */
type SoundLevels = Pick<SettingValues, 'volume' | 'musicVolume' | 'muted'>;

interface Output {
  readonly synth: (typeof import('zzfx'))['ZZFX'];
  readonly master: GainNode;
  readonly music: MusicPlayer;
}

/** The gain at a volume of 100. It is above 1 because the sounds themselves peak near 0.3. */
const FULL_GAIN = 2.4;

const gainOf = (level: number): number => (level / 100) ** 1.5;
const staySilent = (): void => {};

/** Plays synthesised sounds and music. With no audio device, the game carries on in silence. */
export class Sound {
  private output: Output | undefined;
  private hasBegunToOpen = false;
  private music: MusicSource | undefined;
  private variation = '';
  private isHushed = false;
  private readonly justStarted = new Set<SoundDefinition>();
  private readonly buffers = new WeakMap<SoundDefinition, AudioBuffer>();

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
    this.withOutput(({ synth, master }) => {
      master.gain.value = this.masterGain();
      if (master.gain.value === 0 || synth.audioContext.state !== 'running') return;
      const buffer = this.bufferOf(definition, synth);
      const playbackRate = 2 ** (semitones / 12);
      const source = new AudioBufferSourceNode(synth.audioContext, { buffer, playbackRate });
      source.connect(master);
      source.start();
    });
  }

  /** Plays a note of a view's own tune, unless the music is turned off. */
  playNote(definition: SoundDefinition, semitones: number): void {
    if (this.levels().musicVolume > 0) this.play(definition, semitones);
  }

  /** Plays a game's loop from where it last stopped. `undefined` stops it. */
  playMusic(music: MusicSource | undefined): void {
    this.music = music;
    this.refresh();
  }

  /** Chooses one of the song's variations by name. Cheap enough to call on every frame. */
  varyMusic(name: string): void {
    if (name === this.variation) return;
    this.variation = name;
    this.refresh();
  }

  /** Silences the music while a view plays its own tune. Cheap enough to call on every frame. */
  hushMusic(isHushed: boolean): void {
    if (isHushed === this.isHushed) return;
    this.isHushed = isHushed;
    this.refresh();
  }

  /** Applies the levels to what is already playing. */
  refresh(): void {
    this.withOutput(({ master, music }) => {
      master.gain.value = this.masterGain();
      const gain = gainOf(this.levels().musicVolume);
      const isHeard = gain > 0 && master.gain.value > 0 && !this.isHushed;
      music.set(isHeard ? this.music : undefined, gain, this.variation);
    });
  }

  /** Starts or resumes audio. Browsers allow this only during a key press, click or touch. */
  wake(): void {
    this.followVisibility();
    if (this.hasBegunToOpen) return;
    this.hasBegunToOpen = true;
    // If the download fails, the next gesture tries again.
    this.open().catch(() => (this.hasBegunToOpen = false));
  }

  private masterGain(): number {
    const { volume, muted } = this.levels();
    return muted || document.hidden ? 0 : FULL_GAIN * gainOf(volume);
  }

  private followVisibility(): void {
    this.withOutput(({ synth: { audioContext } }) => {
      (document.hidden ? audioContext.suspend() : audioContext.resume()).catch(staySilent);
    });
    this.refresh();
  }

  private withOutput(use: (output: Output) => void): void {
    try {
      if (this.output) use(this.output);
    } catch {
      // The device can fail at any moment, and that must never end a run.
    }
  }

  private bufferOf(definition: SoundDefinition, synth: Output['synth']): AudioBuffer {
    if (definition instanceof AudioBuffer) return definition;
    let buffer = this.buffers.get(definition);
    if (!buffer) {
      const samples = Float32Array.from(synth.buildSamples(...definition));
      buffer = new AudioBuffer({ length: samples.length, sampleRate: synth.sampleRate });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(definition, buffer);
    }
    return buffer;
  }

  private async open(): Promise<void> {
    // ZzFX makes its AudioContext as it loads, so it can't be imported any sooner.
    const { ZZFX: synth } = await import('zzfx');
    const { audioContext } = synth;
    const master = new GainNode(audioContext);
    master.connect(new DynamicsCompressorNode(audioContext)).connect(audioContext.destination);
    this.output = { synth, master, music: new MusicPlayer(master) };
    // Where the browser allows it, sound returns without waiting for the next gesture.
    audioContext.addEventListener('statechange', () => this.followVisibility());
    this.followVisibility();
  }
}
