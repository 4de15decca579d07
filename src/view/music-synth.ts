/** One instrument's part, as in the `music.json` files. */
export interface Track {
  readonly name: string;
  /** A key of `VOICES`. */
  readonly voice: string;
  readonly gain: number;
  /** Seconds in which a held note falls to about a third. */
  readonly decay: number;
  /** The share of each note that is heard again three sixteenths later. */
  readonly echo?: number;
  /**
   * Bars of four beats, repeated to fill the song. Each is divided evenly among its words: a note
   * (`F#4`, `Bb2`), a chord (`C4+E4`), `x` for a drum, `-` to hold and `.` to rest.
   */
  readonly bars: readonly string[];
}

/** One way to play a song, such as for one stage of a game. */
interface Variation {
  readonly name: string;
  readonly beatsPerMinute?: number;
  readonly transpose?: number;
  /** The names of the song's tracks that play. */
  readonly tracks: readonly string[];
}

export interface Song {
  readonly beatsPerMinute: number;
  /** Semitones by which every note is raised. */
  readonly transpose?: number;
  readonly variations?: readonly Variation[];
  readonly tracks: readonly Track[];
}

interface Note {
  readonly pitch: string;
  /** `start` and `length` are in bars. */
  readonly start: number;
  length: number;
}

/** An instrument: gives its sample after this many cycles of the pitch and seconds of the note. */
type Voice = (cycles: number, seconds: number) => number;

export const SAMPLE_RATE = 44100;
/** Sound effects peak near 0.3, and the music sits below them. */
const MUSIC_GAIN = 0.12;
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.04;
const TABLE_SIZE = 2048;
const SAMPLES_PER_YIELD = 4096;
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

const barsOf = (song: Song): number => Math.max(...song.tracks.map(({ bars }) => bars.length));
const samplesPerBar = (song: Song): number => (SAMPLE_RATE * 4 * 60) / song.beatsPerMinute;

/** The song with the tempo, key and tracks of variation `index`, or unchanged if there is none. */
export function arrange(song: Song, index: number): Song {
  const variation = song.variations?.[index];
  if (!variation) return song;
  const { beatsPerMinute = song.beatsPerMinute, transpose = song.transpose } = variation;
  const tracks = variation.tracks.map((name) => {
    const track = song.tracks.find((candidate) => candidate.name === name);
    if (!track) throw new Error(`"${name}", in the variation "${variation.name}", is not a track.`);
    return track;
  });
  return { beatsPerMinute, transpose, tracks };
}

/** The length of the loop, in samples. */
export const lengthOf = (song: Song): number => Math.round(barsOf(song) * samplesPerBar(song));

function frequencyOf(pitch: string, transpose = 0): number {
  if (pitch === 'x') return 0;
  const match = /^([A-G])([#b]?)(\d)$/.exec(pitch);
  if (!match) throw new Error(`"${pitch}" is not a note.`);
  const [, letter, accidental, octave] = match;
  // A letter's index in this string is its number of semitones above C.
  const semitone =
    'C D EF G A B'.indexOf(letter) + (accidental ? (accidental === '#' ? 1 : -1) : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone + transpose - 9) / 12);
}

function notesOf({ bars }: Track, barCount: number): Note[] {
  const notes: Note[] = [];
  let held: Note[] = [];
  for (let bar = 0; bar < barCount; bar++) {
    const words = bars[bar % bars.length].split(' ');
    const length = 1 / words.length;
    for (const [step, word] of words.entries()) {
      if (word === '-') for (const note of held) note.length += length;
      else if (word === '.') held = [];
      else {
        held = word.split('+').map((pitch) => ({ pitch, start: bar + step * length, length }));
        notes.push(...held);
      }
    }
  }
  return notes;
}

function* render(
  track: Track,
  frequency: number,
  heldSeconds: number,
): Generator<void, Float32Array> {
  const voice = VOICES[track.voice];
  if (!voice) throw new Error(`"${track.voice}" is not a voice.`);
  const end = heldSeconds + RELEASE_SECONDS;
  const samples = new Float32Array(Math.floor(end * SAMPLE_RATE));
  const decayPerSample = Math.exp(-1 / (track.decay * SAMPLE_RATE));
  let gain = MUSIC_GAIN * track.gain;
  for (let i = 0; i < samples.length; i++, gain *= decayPerSample) {
    const seconds = i / SAMPLE_RATE;
    const envelope = Math.min(1, seconds / ATTACK_SECONDS, (end - seconds) / RELEASE_SECONDS);
    samples[i] = gain * envelope * voice(frequency * seconds, seconds);
    if (i % SAMPLES_PER_YIELD === 0) yield;
  }
  return samples;
}

/** What rings past the end wraps round to the start, so that the loop has no seam. */
function mix(loop: Float32Array, samples: Float32Array, start: number, gain: number): void {
  let at = Math.round(start) % loop.length;
  for (let i = 0; i < samples.length; i++) {
    loop[at] += gain * samples[i];
    if (++at === loop.length) at = 0;
  }
}

/** Fills `loop`, which is `lengthOf(song)` long. Yields often, so that the page can keep drawing. */
export function* synthesise(song: Song, loop: Float32Array): Generator<void, void> {
  const barSamples = samplesPerBar(song);
  for (const track of song.tracks) {
    const rendered = new Map<string, Float32Array>();
    for (const { pitch, start, length } of notesOf(track, barsOf(song))) {
      const key = `${pitch} ${length}`;
      const frequency = frequencyOf(pitch, song.transpose);
      const samples =
        rendered.get(key) ?? (yield* render(track, frequency, (length * barSamples) / SAMPLE_RATE));
      rendered.set(key, samples);
      mix(loop, samples, start * barSamples, 1);
      if (track.echo) mix(loop, samples, (start + 3 / 16) * barSamples, track.echo);
      yield;
    }
  }
}
