import { spawnSync } from 'node:child_process';
import { CHANNELS, SAMPLE_RATE } from './offline-audio.ts';

/** The first channel of each stereo pair in a recording. */
export const STEMS = { mix: 0, effects: 2, music: 4 };

/** Runs one stereo pair of a recording through ffmpeg, and returns its log. */
function ffmpeg(recording: Buffer, stem: number, filters: string, output: string[]): string {
  const input = ['-f', 'f32le', '-ar', `${SAMPLE_RATE}`, '-ac', `${CHANNELS}`, '-i', '-'];
  const graph = `pan=stereo|c0=c${stem}|c1=c${stem + 1},${filters}`;
  const { error, status, stderr } = spawnSync(
    'ffmpeg',
    ['-y', ...input, '-lavfi', graph, ...output],
    { input: recording },
  );
  if (error) throw new Error(`This tool needs ffmpeg on the PATH: ${error.message}`);
  if (status !== 0) throw new Error(`ffmpeg failed: ${String(stderr)}`);
  return String(stderr);
}

/** By EBU R128: the integrated loudness in LUFS, and the true peak in dB. */
export function meter(
  recording: Buffer,
  stem: number,
  filters = 'anull',
): { lufs: number; peak: number } {
  const log = ffmpeg(recording, stem, `${filters},ebur128=peak=true:framelog=quiet`, [
    '-f',
    'null',
    '-',
  ]);
  const figure = (name: string): number => Number(new RegExp(`${name}:\\s+(\\S+)`).exec(log)?.[1]);
  return { lufs: figure('I'), peak: figure('Peak') };
}

/** How far the difference between left and right is below the whole, in dB. Mono has no difference. */
export const sideLevel = (recording: Buffer, stem: number): number =>
  meter(recording, stem, 'pan=stereo|c0=0.5*c0-0.5*c1|c1=0.5*c1-0.5*c0').lufs -
  meter(recording, stem).lufs;

/** Writes the mix to NAME.wav, and its spectrogram to NAME.png. */
export function saveMix(recording: Buffer, name: string): void {
  ffmpeg(recording, STEMS.mix, 'anull', [`${name}.wav`]);
  const spectrogram = 'aresample=24000,showspectrumpic=size=1400x512:fscale=log:drange=70';
  ffmpeg(recording, STEMS.mix, spectrogram, ['-update', '1', `${name}.png`]);
}
