// A song as a `music.json` file writes it, and the notes that each of its beats comes to.

/** The layers of a song. Each is heard from this intensity on. */
const LAYERS = { melody: 0, bass: 0, kick: 0, harmony: 2, drums: 3 };

/** One instrument's part. */
export interface Track {
  readonly name: string;
  /** A key of `LAYERS`. Harmony, if left out. */
  readonly layer?: string;
  /** A key of `VOICES` in instruments.ts. */
  readonly voice: string;
  readonly gain: number;
  /** Seconds in which a held note falls to about a third. */
  readonly decay: number;
  /** The share of each note that is heard again, from the side, three sixteenths later. */
  readonly echo?: number;
  /**
   * Bars of four beats, repeated to fill a section. Each is divided evenly among its words: a note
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
  /** Scales every track, to suit the game's effects. */
  readonly gain?: number;
  readonly variations?: readonly Variation[];
  readonly tracks: readonly Track[];
}

/** How the music follows the play. */
export interface Mood {
  /** A song that has no variation of this name plays its first. */
  readonly variation: string;
  /** 0 thins the music, 1 to 3 bring in its layers, and 4 adds a high bell to the melody. */
  readonly intensity: number;
  /** Each phase of a boss after the first is a tone higher, and a little faster. */
  readonly bossPhase: number;
}

/** `start` is in seconds from its beat, and `pan` runs from -1, on the left, to 1. */
export interface Note extends Pick<Track, 'voice' | 'gain' | 'decay'> {
  readonly frequency: number;
  readonly start: number;
  readonly seconds: number;
  readonly pan: number;
}

/** A track's notes, played by another voice, or in another octave. */
type Doubling = Partial<Pick<Track, 'voice' | 'gain'>> & { readonly semitones?: number };

/** One pass through the song's bars. */
interface Section {
  readonly transpose?: number;
  /** Which bar is played in each place. All tracks move together, so the harmony holds. */
  readonly order?: (place: number, barCount: number) => number;
  readonly melody: readonly Doubling[];
  readonly isHalfTime?: boolean;
}

const AS_WRITTEN: Doubling = {};
const HIGH_BELL: Doubling = { voice: 'bell', semitones: 12, gain: 0.3 };
const LOW_STRINGS: Doubling = { voice: 'strings', semitones: -12, gain: 0.6 };

/** Verse, chorus, bridge, break and finale. Five are needed for the fastest song to last 45 s. */
const SECTIONS: readonly Section[] = [
  { melody: [AS_WRITTEN] },
  { melody: [AS_WRITTEN, LOW_STRINGS] },
  {
    transpose: 5,
    order: (place, barCount) => (place + Math.floor(barCount / 2)) % barCount,
    melody: [{ voice: 'square', semitones: -12, gain: 0.7 }],
  },
  {
    // The first two bars of every four come twice.
    order: (place) => place - (place & 2),
    melody: [{ voice: 'mallet', gain: 0.8 }],
    isHalfTime: true,
  },
  { transpose: 2, melody: [AS_WRITTEN, LOW_STRINGS] },
];

const BOSS_PHASE = { semitones: 2, speedUp: 0.03 };
/** How far to the side a layer's tracks sit. They take the left and the right in turn. */
const WIDTHS: Readonly<Partial<Record<string, number>>> = { harmony: 0.7, drums: 0.45 };
const ECHO = { beats: 0.75, pan: 0.8 };
/** The melody's share of its gain when the music is thinned. */
const THIN_MELODY = 0.5;

/** The song with the tempo, key and tracks of a variation, or unchanged if it has none. */
export function arrange(song: Song, name: string): Song {
  const variation = song.variations?.find((one) => one.name === name) ?? song.variations?.[0];
  if (!variation) return song;
  const { beatsPerMinute = song.beatsPerMinute, transpose = song.transpose } = variation;
  const tracks = variation.tracks.map((wanted) => {
    const track = song.tracks.find((candidate) => candidate.name === wanted);
    if (!track)
      throw new Error(`"${wanted}", in the variation "${variation.name}", is not a track.`);
    return track;
  });
  return { beatsPerMinute, transpose, gain: song.gain, tracks };
}

function frequencyOf(pitch: string, transpose: number): number {
  if (pitch === 'x') return 0;
  const match = /^([A-G])([#b]?)(\d)$/.exec(pitch);
  if (!match) throw new Error(`"${pitch}" is not a note.`);
  const [, letter, accidental, octave] = match;
  // A letter's index in this string is its number of semitones above C.
  const semitone =
    'C D EF G A B'.indexOf(letter) + (accidental ? (accidental === '#' ? 1 : -1) : 0);
  return 440 * 2 ** (Number(octave) - 4 + (semitone + transpose - 9) / 12);
}

/** A word of a bar. Its `start` and `length` are in beats. */
interface Word {
  readonly text: string;
  readonly start: number;
  readonly length: number;
}

function wordsOf({ bars }: Track, bar: number): Word[] {
  const texts = bars[bar % bars.length].split(' ');
  return texts.map((text, i) => ({
    text,
    start: (4 * i) / texts.length,
    length: 4 / texts.length,
  }));
}

/** The pitches that start in one beat of a bar. They may be held into the next bar. */
function pitchesIn(track: Track, bar: number, beat: number): Word[] {
  const words = wordsOf(track, bar);
  return words.flatMap(({ text, start, length }, i) => {
    if (Math.floor(start) !== beat || text === '-' || text === '.') return [];
    for (const next of [...words.slice(i + 1), ...wordsOf(track, bar + 1)]) {
      if (next.text !== '-') break;
      length += next.length;
    }
    return text.split('+').map((pitch) => ({ text: pitch, start: start - beat, length }));
  });
}

function doublingsOf(
  layer: string,
  section: Section,
  beat: number,
  intensity: number,
): readonly Doubling[] {
  if (!Object.hasOwn(LAYERS, layer)) throw new Error(`"${layer}" is not a layer.`);
  if (intensity < LAYERS[layer as keyof typeof LAYERS]) return [];
  if (layer === 'kick' && section.isHalfTime && beat > 0) return [];
  if (layer !== 'melody') return [AS_WRITTEN];
  if (intensity === 0) return [{ ...section.melody.at(-1), gain: THIN_MELODY }];
  return intensity > LAYERS.drums ? [...section.melody, HIGH_BELL] : section.melody;
}

/** The notes that start in a beat, counted from the song's start, and how long the beat lasts. */
export function beatOf(whole: Song, index: number, mood: Mood): { notes: Note[]; seconds: number } {
  const song = arrange(whole, mood.variation);
  const barCount = Math.max(...song.tracks.map(({ bars }) => bars.length));
  const [barsPlayed, beat] = [Math.floor(index / 4), index % 4];
  const section = SECTIONS[Math.floor(barsPlayed / barCount) % SECTIONS.length];
  const bar = section.order?.(barsPlayed % barCount, barCount) ?? barsPlayed % barCount;
  const laterPhases = Math.max(0, mood.bossPhase - 1);
  const seconds = 60 / song.beatsPerMinute / (1 + BOSS_PHASE.speedUp * laterPhases);
  const key = (song.transpose ?? 0) + (section.transpose ?? 0) + BOSS_PHASE.semitones * laterPhases;

  const notes = song.tracks.flatMap((track, i) => {
    const { layer = 'harmony', decay, echo } = track;
    const side = i % 2 === 0 ? 1 : -1;
    const played = doublingsOf(layer, section, beat, mood.intensity).flatMap(
      ({ voice = track.voice, gain = 1, semitones = 0 }, doubling) =>
        pitchesIn(track, bar, beat).map(({ text, start, length }, pitch) => ({
          voice,
          decay,
          gain: gain * track.gain * (song.gain ?? 1),
          frequency: frequencyOf(text, key + semitones),
          start: start * seconds,
          seconds: length * seconds,
          // A chord is spread over both sides, and so are the melody's doublings.
          pan: doubling > 0 ? 0.5 * (-1) ** doubling : side * (-1) ** pitch * (WIDTHS[layer] ?? 0),
        })),
    );
    const echoOf = (note: Note): Note => ({
      ...note,
      gain: note.gain * (echo ?? 0),
      start: note.start + ECHO.beats * seconds,
      pan: note.pan === 0 ? side * ECHO.pan : -note.pan,
    });
    return echo ? [...played, ...played.map(echoOf)] : played;
  });
  return { notes, seconds };
}
