import type { Synth } from './synth.ts';

/** A sound's ZzFX parameters, as in the `sounds.json` files, or a decoded sound file. */
export type SoundDefinition = readonly number[] | AudioBuffer;

/** The event that an effect is for, and its place on the screen: from -1, on the left, to 1. */
export interface HeardEvent {
  readonly type: string;
  readonly pan: number;
}

interface Priority {
  readonly rank: number;
  readonly gain: number;
  /** An event's effect is not repeated at the same pitch within this time. */
  readonly gapMs: number;
}

const LOOT: Priority = { rank: 0, gain: 0.6, gapMs: 160 };
const USUAL: Priority = { rank: 1, gain: 0.8, gapMs: 140 };
const ALERT: Priority = { rank: 2, gain: 1.1, gapMs: 60 };

/** Hits and warnings, and what comes too often to matter. Any other event is between them. */
// oxfmt-ignore
const PRIORITIES: Readonly<Partial<Record<string, Priority>>> = {
  hit: ALERT, shieldLost: ALERT, died: ALERT, windUp: ALERT, lit: ALERT, inkRose: ALERT,
  bossPhase: ALERT, overtime: ALERT,
  collected: LOOT, scored: LOOT, charged: LOOT, fired: LOOT, shot: LOOT, glanced: LOOT, sparked: LOOT,
};

const MOST_VOICES = 6;
/** Under an alert, loot falls to `gain` for this long. */
const DUCK = { gain: 0.25, seconds: 0.3 };
const FADE_SECONDS = 0.008;

interface PlayingEffect {
  readonly rank: number;
  readonly endsAt: number;
  readonly fader: GainNode;
}

/** Plays a few effects at once. When all voices are busy, the oldest of the lowest priority gives way. */
export class EffectsPlayer {
  private readonly buffers = new WeakMap<SoundDefinition, AudioBuffer | Promise<AudioBuffer>>();
  private readonly lastPlays = new WeakMap<SoundDefinition, { at: number; semitones: number }>();
  private readonly loot: GainNode;
  private voices: PlayingEffect[] = [];

  constructor(
    private readonly output: AudioNode,
    private readonly synth: Synth,
  ) {
    this.loot = new GainNode(output.context);
    this.loot.connect(output);
  }

  async play(definition: SoundDefinition, semitones: number, event?: HeardEvent): Promise<void> {
    const priority = PRIORITIES[event?.type ?? ''] ?? USUAL;
    if (event && this.isTooSoon(definition, semitones, priority)) return;
    const found = this.bufferOf(definition);
    // Only an effect's first playing waits for the worker.
    const buffer = found instanceof Promise ? await found : found;
    if (!this.freeVoiceFor(priority)) return;
    const { context } = this.output;
    const playbackRate = 2 ** (semitones / 12);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const fader = new GainNode(context, { gain: priority.gain });
    const panner = new StereoPannerNode(context, { pan: event?.pan ?? 0 });
    source
      .connect(fader)
      .connect(panner)
      .connect(priority === LOOT ? this.loot : this.output);
    source.start();
    const endsAt = context.currentTime + buffer.duration / playbackRate;
    this.voices.push({ rank: priority.rank, endsAt, fader });
    if (priority === ALERT) this.duckLoot();
  }

  private isTooSoon(definition: SoundDefinition, semitones: number, { gapMs }: Priority): boolean {
    const [last, at] = [this.lastPlays.get(definition), performance.now()];
    if (last?.semitones === semitones && at < last.at + gapMs) return true;
    this.lastPlays.set(definition, { at, semitones });
    return false;
  }

  private freeVoiceFor({ rank }: Priority): boolean {
    const now = this.output.context.currentTime;
    this.voices = this.voices.filter(({ endsAt }) => endsAt > now).sort((a, b) => a.rank - b.rank);
    if (this.voices.length < MOST_VOICES) return true;
    if (this.voices[0].rank > rank) return false;
    this.voices.shift()?.fader.gain.setTargetAtTime(0, now, FADE_SECONDS);
    return true;
  }

  private duckLoot(): void {
    const { gain, context } = this.loot;
    gain.cancelScheduledValues(context.currentTime);
    gain.setTargetAtTime(DUCK.gain, context.currentTime, FADE_SECONDS);
    gain.setTargetAtTime(1, context.currentTime + DUCK.seconds, DUCK.seconds / 3);
  }

  private bufferOf(effect: SoundDefinition): AudioBuffer | Promise<AudioBuffer> {
    if (effect instanceof AudioBuffer) return effect;
    const known = this.buffers.get(effect);
    if (known) return known;
    const rendering = this.synth.render({ effect });
    this.buffers.set(effect, rendering);
    rendering.then(
      (buffer) => this.buffers.set(effect, buffer),
      () => this.buffers.delete(effect),
    );
    return rendering;
  }
}
