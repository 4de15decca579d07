// Synthesis runs here, so that it never holds up a frame.
import './no-audio-context.ts';
import { ZZFX } from 'zzfx';
import { SAMPLE_RATE, synthesise } from './instruments.ts';
import type { Note } from './song.ts';

/** An effect's ZzFX parameters, or one beat of music. */
export type SynthRequest =
  | { readonly effect: readonly number[] }
  | { readonly notes: readonly Note[] };

export type SynthAnswer =
  | { readonly channels: Float32Array<ArrayBuffer>[]; readonly sampleRate: number }
  | { readonly error: unknown };

function answerTo(request: SynthRequest): SynthAnswer {
  try {
    if ('notes' in request) return { channels: synthesise(request.notes), sampleRate: SAMPLE_RATE };
    const samples = Float32Array.from(ZZFX.buildSamples(...request.effect));
    return { channels: [samples], sampleRate: ZZFX.sampleRate };
  } catch (error) {
    return { error };
  }
}

addEventListener('message', ({ data }: MessageEvent<SynthRequest>) => {
  const answer = answerTo(data);
  const transfer = 'channels' in answer ? answer.channels.map(({ buffer }) => buffer) : [];
  postMessage(answer, { transfer });
});
