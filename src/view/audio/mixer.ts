import { EffectsPlayer } from './effects-player.ts';
import { MusicPlayer } from './music-player.ts';
import type { Mood } from './song.ts';
import { Synth } from './synth.ts';

/** The gains with both sliders at their default, 50. `npm run audio` measures what they come to. */
const GAINS = { effects: 0.48, music: 0.37 };
/** It brings quiet and busy moments closer together, so that neither buries the music. */
const LEVELLER = { threshold: -30, knee: 10, ratio: 4, attack: 0.005, release: 0.25 };
const LIMITER = { threshold: -8, knee: 0, ratio: 20, attack: 0.001, release: 0.1 };
/** What the limiter is too slow for is rounded off from `from`, and never passes `to`. */
const CEILING = { from: 0.55, to: 0.72 };

function ceilingCurve(): Float32Array {
  const { from, to } = CEILING;
  return Float32Array.from({ length: 1025 }, (_, i) => {
    const [sample, size] = [i / 512 - 1, Math.abs(i / 512 - 1)];
    const rounded = from + (to - from) * Math.tanh((size - from) / (to - from));
    return size <= from ? sample : Math.sign(sample) * rounded;
  });
}

/** The page's audio graph: effects and music, each at its volume, through a limiter. */
export class Mixer {
  readonly synth = new Synth();
  readonly effects: EffectsPlayer;
  readonly music: MusicPlayer;
  private readonly effectsVolume: GainNode;
  private readonly musicVolume: GainNode;

  constructor(context: BaseAudioContext, mood: () => Mood) {
    const leveller = new DynamicsCompressorNode(context, LEVELLER);
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    const ceiling = new WaveShaperNode(context, { curve: ceilingCurve(), oversample: '4x' });
    this.effectsVolume = new GainNode(context);
    this.musicVolume = new GainNode(context);
    leveller.connect(this.effectsVolume).connect(limiter);
    this.musicVolume.connect(limiter).connect(ceiling).connect(context.destination);
    this.effects = new EffectsPlayer(leveller, this.synth);
    this.music = new MusicPlayer(this.musicVolume, this.synth, mood);
  }

  /** Each is 1 at its slider's default. */
  setVolumes(all: number, music: number): void {
    this.effectsVolume.gain.value = all * GAINS.effects;
    this.musicVolume.gain.value = all * music * GAINS.music;
  }
}
