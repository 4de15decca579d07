import type { Song } from './music-synth.ts';

export interface MusicSource {
  /** Fetches the notes of the music that loops during a run, if the game has music. */
  loadMusic?(): Promise<Song>;
}

/** One variation of a song, synthesised. */
interface Loop {
  readonly variation: number;
  readonly buffer: AudioBuffer;
  readonly secondsPerBeat: number;
  /** Seconds into the loop at which playback last stopped. */
  position: number;
}

/** One game's music, as far as it has been downloaded and synthesised. */
interface LoadedMusic {
  readonly music: MusicSource;
  download?: Promise<[Song, typeof import('./music-synth.ts')]>;
  /** The variation last asked for. Synthesis gives up when its request is replaced. */
  request?: { readonly variation: number };
  loop?: Loop;
}

interface Playback {
  readonly music: MusicSource;
  readonly loop: Loop;
  readonly source: AudioBufferSourceNode;
  readonly fader: GainNode;
  /** The start, on the audio clock. A new variation starts in the future, on the next beat. */
  readonly startsAt: number;
}

/** The time constant of the fades that keep starts and stops from clicking. */
const FADE_SECONDS = 0.02;
/** The fade between two variations, short enough not to soften the first beat. */
const CROSSFADE_SECONDS = 0.005;
/** How far ahead a sound must be scheduled for the audio thread to start it exactly on time. */
const LEAD_SECONDS = 0.05;
/** How long synthesis may keep the page from drawing. */
const SLICE_MS = 4;

function nextBeat({ loop, startsAt }: Playback, now: number): number {
  const origin = startsAt - loop.position;
  const beats = Math.ceil((Math.max(now, startsAt) + LEAD_SECONDS - origin) / loop.secondsPerBeat);
  return origin + beats * loop.secondsPerBeat;
}

function fadeOut({ source, fader }: Playback, at: number, fade: number): void {
  fader.gain.cancelScheduledValues(at);
  fader.gain.setTargetAtTime(0, at, fade);
  source.stop(at + 6 * fade);
}

/** Loops one game's music. Only the latest loop is kept, as each takes a few megabytes. */
export class MusicPlayer {
  private loaded: LoadedMusic | undefined;
  private playback: Playback | undefined;
  /** Earlier variations, which play on until the beat on which the next one starts. */
  private readonly outgoing = new Set<Playback>();
  private music: MusicSource | undefined;
  private gain = 0;
  private variation = '';

  constructor(private readonly output: AudioNode) {}

  set(music: MusicSource | undefined, gain: number, variation: string): void {
    const hasChanged = music !== this.music || gain !== this.gain;
    this.music = music;
    this.gain = gain;
    this.variation = variation;
    if (music) {
      const loaded = (this.loaded = this.loaded?.music === music ? this.loaded : { music });
      this.prepare(loaded).catch(() => {
        // The previous loop plays on. If there is no loop yet, the next call tries again.
        if (this.loaded === loaded && !loaded.loop) this.loaded = undefined;
      });
    }
    if (hasChanged) this.update();
  }

  private update(): void {
    const now = this.output.context.currentTime;
    if (this.playback && this.playback.music !== this.music) this.stop(this.playback, now);
    const loop = this.loaded?.loop;
    if (!this.music || !loop) return;
    this.playback ??= this.start(this.music, loop, now);
    const { fader, startsAt } = this.playback;
    if (this.playback.loop !== loop) this.switchLoop(this.playback, loop, now);
    else fader.gain.setTargetAtTime(this.gain, Math.max(now, startsAt), FADE_SECONDS);
  }

  private start(music: MusicSource, loop: Loop, startsAt: number): Playback {
    const { context } = this.output;
    const source = new AudioBufferSourceNode(context, { buffer: loop.buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    source.connect(fader).connect(this.output);
    source.addEventListener('ended', () => fader.disconnect(), { once: true });
    source.start(startsAt, loop.position % loop.buffer.duration);
    return { music, loop, source, fader, startsAt };
  }

  private stop(playback: Playback, now: number): void {
    for (const playing of [...this.outgoing, playback]) fadeOut(playing, now, FADE_SECONDS);
    playback.loop.position += Math.max(0, now - playback.startsAt);
    this.outgoing.clear();
    this.playback = undefined;
  }

  private switchLoop(from: Playback, loop: Loop, now: number): void {
    const beat = nextBeat(from, now);
    this.playback = this.start(from.music, loop, beat);
    this.playback.fader.gain.setTargetAtTime(this.gain, beat, CROSSFADE_SECONDS);
    fadeOut(from, beat, CROSSFADE_SECONDS);
    this.outgoing.add(from);
    from.source.addEventListener('ended', () => this.outgoing.delete(from), { once: true });
  }

  private async prepare(loaded: LoadedMusic): Promise<void> {
    if (!loaded.music.loadMusic) return;
    loaded.download ??= Promise.all([loaded.music.loadMusic(), import('./music-synth.ts')]);
    const [fullSong, { SAMPLE_RATE, arrange, lengthOf, synthesise }] = await loaded.download;
    // A song that has no variation of that name plays its first.
    const index = fullSong.variations?.findIndex(({ name }) => name === this.variation) ?? 0;
    const variation = Math.max(0, index);
    if (variation === loaded.request?.variation) return;
    const request = (loaded.request = { variation });
    if (variation === loaded.loop?.variation) return;

    const song = arrange(fullSong, variation);
    const buffer = new AudioBuffer({ length: lengthOf(song), sampleRate: SAMPLE_RATE });
    const work = synthesise(song, buffer.getChannelData(0));
    let sliceEnd = performance.now() + SLICE_MS;
    while (!work.next().done) {
      if (performance.now() < sliceEnd) continue;
      await new Promise((resume) => setTimeout(resume));
      if (this.loaded !== loaded || loaded.request !== request) return;
      sliceEnd = performance.now() + SLICE_MS;
    }
    loaded.loop = { variation, buffer, secondsPerBeat: 60 / song.beatsPerMinute, position: 0 };
    this.update();
  }
}
