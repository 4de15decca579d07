import type { Note } from './song.ts';

/** An instrument: gives its sample after this many cycles of the pitch and seconds of the note. */
type Voice = (cycles: number, seconds: number) => number;

export const SAMPLE_RATE = 44100;
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.04;
const TABLE_SIZE = 2048;
const TAU = 2 * Math.PI;

/** A wave made of a few harmonics, which is softer than a true saw or square and can't alias. */
function wave(...harmonics: number[]): (cycles: number) => number {
  const table = Float32Array.from({ length: TABLE_SIZE }, (_, i) =>
    harmonics.reduce((sum, size, n) => sum + size * Math.sin((TAU * (n + 1) * i) / TABLE_SIZE), 0),
  );
  return (cycles) => table[(cycles * TABLE_SIZE) & (TABLE_SIZE - 1)];
}

const sine = wave(1);
const saw = wave(0.6, 0.3, 0.19, 0.13, 0.09, 0.06, 0.04, 0.02);
const square = wave(0.9, 0, 0.28, 0, 0.14, 0, 0.07);
const noise = (seconds: number): number => (Math.sin(seconds * seconds * 9e9) * 43758.5) % 1;
const vibrato = (seconds: number): number => Math.min(seconds, 0.4) * sine(5.5 * seconds);

const VOICES: Readonly<Record<string, Voice | undefined>> = {
  saw,
  square,
  mallet: wave(0.85, 0.15, 0, 0.2),
  strings: (cycles) => (saw(cycles * 0.997) + saw(cycles * 1.003 + 0.3)) / 2,
  lead: (cycles, seconds) => 0.7 * saw(cycles + vibrato(seconds)) + 0.4 * square(cycles * 1.002),
  bell: (cycles, seconds) => sine(cycles + (0.25 * sine(3 * cycles)) / (1 + 12 * seconds)),
  growl: (cycles) => 0.8 * Math.tanh(2.5 * (saw(cycles * 0.996) + square(cycles * 1.004))),
  wobble: (cycles, seconds) =>
    0.75 * sine(cycles + (0.16 + 0.14 * sine(3.75 * seconds)) * sine(cycles)) +
    0.3 * sine(cycles * 1.012),
  tom: (cycles, seconds) => sine(cycles + 2 * (1 - Math.exp(-25 * seconds))),
  clank: (_, seconds) => square(563 * seconds) * square(1471 * seconds),
  kick: (_, seconds) => sine(48 * seconds + 3.5 * (1 - Math.exp(-35 * seconds))),
  snare: (_, seconds) => 0.7 * noise(seconds) + 0.4 * sine(185 * seconds),
  hat: (_, seconds) => (noise(seconds) - noise(seconds + 1 / SAMPLE_RATE)) / 2,
};

function addNote(note: Note, [left, right]: readonly Float32Array[]): void {
  const voice = VOICES[note.voice];
  if (!voice) throw new Error(`"${note.voice}" is not a voice.`);
  const end = note.seconds + RELEASE_SECONDS;
  const first = Math.round(note.start * SAMPLE_RATE);
  const decayPerSample = Math.exp(-1 / (note.decay * SAMPLE_RATE));
  // The two sides' powers add up to the same wherever the note is.
  const angle = ((note.pan + 1) * Math.PI) / 4;
  const [toLeft, toRight] = [Math.cos(angle), Math.sin(angle)];
  for (let i = 0, { gain } = note; i < end * SAMPLE_RATE; i++, gain *= decayPerSample) {
    const seconds = i / SAMPLE_RATE;
    const envelope = Math.min(1, seconds / ATTACK_SECONDS, (end - seconds) / RELEASE_SECONDS);
    const sample = gain * envelope * voice(note.frequency * seconds, seconds);
    left[first + i] += toLeft * sample;
    right[first + i] += toRight * sample;
  }
}

/** The left and right channels of these notes, until the last has died away. */
export function synthesise(notes: readonly Note[]): Float32Array<ArrayBuffer>[] {
  const seconds = Math.max(0, ...notes.map((note) => note.start + note.seconds + RELEASE_SECONDS));
  const channels = [0, 1].map(() => new Float32Array(Math.ceil(seconds * SAMPLE_RATE) + 1));
  for (const note of notes) addNote(note, channels);
  return channels;
}
