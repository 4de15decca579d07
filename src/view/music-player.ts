import type { Song } from './music-synth.ts';

export interface MusicSource {
  /** Fetches the notes of the loop that plays during a run, if it has one. */
  loadMusic?(): Promise<Song>;
}

interface Loop {
  readonly music: MusicSource;
  /** Missing until it has been synthesised. */
  buffer?: AudioBuffer;
  /** Seconds into the loop at which it last stopped. */
  position: number;
}

interface Playback {
  readonly loop: Loop;
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
  readonly startedAt: number;
}

/** The time constant, in seconds, of the fades that keep starts and stops from clicking. */
const FADE = 0.02;
/** How long synthesis may keep the page from drawing. */
const SLICE_MS = 4;

/** Loops one game's music. It keeps only the latest loop, as each takes a few megabytes. */
export class MusicPlayer {
  private loop: Loop | undefined;
  private playback: Playback | undefined;
  private music: MusicSource | undefined;
  private gain = 0;

  constructor(private readonly output: AudioNode) {}

  set(music: MusicSource | undefined, gain: number): void {
    const changed = music !== this.music || gain !== this.gain;
    this.music = music;
    this.gain = gain;
    if (music && music !== this.loop?.music) {
      const loop = (this.loop = { music, position: 0 });
      this.load(loop).catch(() => {
        // The game does without, and the next call tries again.
        if (this.loop === loop) this.loop = undefined;
      });
    }
    if (changed) this.update();
  }

  private update(): void {
    if (this.playback && this.playback.loop.music !== this.music) this.stop(this.playback);
    if (this.music && this.loop?.buffer) this.playback ??= this.start(this.loop, this.loop.buffer);
    this.playback?.fader.gain.setTargetAtTime(this.gain, this.output.context.currentTime, FADE);
  }

  private start(loop: Loop, buffer: AudioBuffer): Playback {
    const { context } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    source.connect(fader).connect(this.output);
    source.addEventListener('ended', () => fader.disconnect(), { once: true });
    source.start(0, loop.position % buffer.duration);
    return { loop, source, fader, startedAt: context.currentTime };
  }

  private stop({ loop, source, fader, startedAt }: Playback): void {
    const now = this.output.context.currentTime;
    this.playback = undefined;
    loop.position += now - startedAt;
    fader.gain.setTargetAtTime(0, now, FADE);
    source.stop(now + 6 * FADE);
  }

  private async load(loop: Loop): Promise<void> {
    if (!loop.music.loadMusic) return;
    const [song, { SAMPLE_RATE, lengthOf, synthesise }] = await Promise.all([
      loop.music.loadMusic(),
      import('./music-synth.ts'),
    ]);
    const buffer = new AudioBuffer({ length: lengthOf(song), sampleRate: SAMPLE_RATE });
    const work = synthesise(song, buffer.getChannelData(0));
    let sliceEnd = performance.now() + SLICE_MS;
    while (!work.next().done) {
      if (performance.now() < sliceEnd) continue;
      await new Promise((resume) => setTimeout(resume));
      if (this.loop !== loop) return;
      sliceEnd = performance.now() + SLICE_MS;
    }
    loop.buffer = buffer;
    this.update();
  }
}
