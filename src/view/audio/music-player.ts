import { beatOf, type Mood, type Song } from './song.ts';
import type { Synth } from './synth.ts';

export interface MusicSource {
  /** Fetches the notes of the music that plays during a run, if the game has music. */
  loadMusic?(): Promise<Song>;
}

/** Where a song has got to, so that it carries on after a pause. */
interface Place {
  readonly song: Song;
  variation: string;
  beat: number;
}

/** The beats in one tune and key. They share a fader, which cuts them off when that changes. */
interface Passage {
  readonly name: string;
  readonly fader: GainNode;
}

/** A beat is synthesised this long before it is due, which outlasts a slow frame. */
const LOOKAHEAD_SECONDS = 0.3;
const POLL_MS = 50;
/** How long the first beat is given to be synthesised. */
const LEAD_SECONDS = 0.1;
/** The time constant of the fade that keeps a stop from clicking. */
const FADE_SECONDS = 0.02;

/** Plays a song one beat at a time, so that a change of mood is heard from the next beat. */
export class MusicPlayer {
  private readonly places = new WeakMap<MusicSource, Place>();
  private music: MusicSource | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;
  private passages: Passage[] = [];
  /** On the audio clock. */
  private nextBeatAt = 0;

  constructor(
    private readonly output: AudioNode,
    private readonly synth: Synth,
    private readonly mood: () => Mood,
  ) {}

  /** `undefined` stops the music. */
  play(music: MusicSource | undefined): void {
    if (music === this.music) return;
    this.music = music;
    clearInterval(this.timer);
    for (const passage of this.passages.splice(0)) this.fadeOut(passage, 0);
    this.nextBeatAt = 0;
    // After a failed download, the next call tries again.
    if (music) this.start(music).catch(() => this.music === music && (this.music = undefined));
  }

  private async start(music: MusicSource): Promise<void> {
    const song = this.places.get(music)?.song ?? (await music.loadMusic?.());
    if (!song || music !== this.music) return;
    const place = this.places.get(music) ?? { song, variation: '', beat: 0 };
    this.places.set(music, place);
    clearInterval(this.timer);
    // A beat that can't be synthesised or played is left out, as sound must never end a run.
    this.timer = setInterval(() => void this.playBeatIfDue(place).catch(() => {}), POLL_MS);
  }

  private async playBeatIfDue(place: Place): Promise<void> {
    const { context } = this.output;
    if (context.state !== 'running' || this.nextBeatAt > context.currentTime + LOOKAHEAD_SECONDS)
      return;
    const mood = this.mood();
    if (mood.variation !== place.variation)
      Object.assign(place, { variation: mood.variation, beat: 0 });
    const at =
      this.nextBeatAt > context.currentTime ? this.nextBeatAt : context.currentTime + LEAD_SECONDS;
    const { notes, seconds } = beatOf(place.song, place.beat++, mood);
    const { fader } = this.passageFrom(at, `${mood.variation} ${mood.bossPhase}`);
    this.nextBeatAt = at + seconds;
    const source = new AudioBufferSourceNode(context, {
      buffer: await this.synth.render({ notes }),
    });
    source.connect(fader);
    // A beat that comes late loses its start, and stays in time.
    source.start(at, Math.max(0, context.currentTime - at));
  }

  private passageFrom(at: number, name: string): Passage {
    const last = this.passages.at(-1);
    if (last?.name === name) return last;
    if (last) this.fadeOut(last, at);
    const passage = { name, fader: new GainNode(this.output.context) };
    passage.fader.connect(this.output);
    // The last is kept, as it plays on until `at`, and a pause must silence it too.
    this.passages = last ? [last, passage] : [passage];
    return passage;
  }

  private fadeOut({ fader }: Passage, at: number): void {
    fader.gain.setTargetAtTime(0, Math.max(at, fader.context.currentTime), FADE_SECONDS);
  }
}
