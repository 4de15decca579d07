/** A sound's ZzFX parameters, as in the `sounds.json` files. */
export type SoundDefinition = readonly number[];

interface Output {
  readonly synth: (typeof import('zzfx'))['ZZFX'];
  readonly master: GainNode;
}

/** The gain at a volume of 100. The definitions peak near 0.3. */
const FULL_GAIN = 2.4;

/** Plays synthesised sounds. With no audio device it stays silent, and the game plays on. */
export class Sound {
  private output: Output | undefined;
  private opening = false;
  private readonly buffers = new WeakMap<SoundDefinition, AudioBuffer>();

  /** `volume` runs from 0 to 100. */
  constructor(private readonly volume: () => number) {
    // Browsers let audio start only from a gesture.
    for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => this.wake());
  }

  play(definition: SoundDefinition): void {
    if (!this.output || this.volume() === 0) return;
    const { synth, master } = this.output;
    if (synth.audioContext.state !== 'running') return;
    master.gain.value = FULL_GAIN * (this.volume() / 100) ** 1.5;
    const buffer = this.bufferOf(definition, synth);
    const source = new AudioBufferSourceNode(synth.audioContext, { buffer });
    source.connect(master);
    source.start();
  }

  private bufferOf(definition: SoundDefinition, synth: Output['synth']): AudioBuffer {
    let buffer = this.buffers.get(definition);
    if (!buffer) {
      const samples = Float32Array.from(synth.buildSamples(...definition));
      buffer = new AudioBuffer({ length: samples.length, sampleRate: synth.sampleRate });
      buffer.copyToChannel(samples, 0);
      this.buffers.set(definition, buffer);
    }
    return buffer;
  }

  private wake(): void {
    const silence = (): void => {};
    this.output?.synth.audioContext.resume().catch(silence);
    if (this.opening) return;
    this.opening = true;
    this.open().catch(silence);
  }

  private async open(): Promise<void> {
    // ZzFX makes its AudioContext as it loads, so it can't be imported any sooner.
    const { ZZFX: synth } = await import('zzfx');
    const { audioContext } = synth;
    const master = new GainNode(audioContext);
    master.connect(new DynamicsCompressorNode(audioContext)).connect(audioContext.destination);
    this.output = { synth, master };
  }
}
