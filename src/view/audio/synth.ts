import type { SynthAnswer, SynthRequest } from './synth-worker.ts';

/** Has the worker synthesise sounds. It answers in the order that it is asked. */
export class Synth {
  private worker: Worker | undefined;
  private readonly waiting: ((answer: SynthAnswer) => void)[] = [];

  /** Starts the worker, unless it is running. One that failed to download is tried again. */
  start(): void {
    if (this.worker) return;
    // With no extension, the path suits both the source and the built library.
    this.worker = new Worker(new URL('./synth-worker', import.meta.url), { type: 'module' });
    this.worker.addEventListener('message', ({ data }) => this.waiting.shift()?.(data));
    this.worker.addEventListener('error', (error) => {
      this.worker = undefined;
      for (const answer of this.waiting.splice(0)) answer({ error });
    });
  }

  async render(request: SynthRequest): Promise<AudioBuffer> {
    if (!this.worker) throw new Error('The synthesiser could not be downloaded.');
    this.worker.postMessage(request, {});
    const answer = await new Promise<SynthAnswer>((resolve) => this.waiting.push(resolve));
    if ('error' in answer) throw answer.error;
    const { channels, sampleRate } = answer;
    const [{ length }, numberOfChannels] = [channels[0], channels.length];
    const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate });
    channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
    return buffer;
  }
}
