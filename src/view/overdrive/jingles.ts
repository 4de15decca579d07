import jingles from '#assets/overdrive/jingles.json';
import sounds from '#assets/overdrive/sounds.json';
import type { Sound, SoundDefinition } from '#view';
import type { ByKind } from './enemy-views.ts';

interface Jingle {
  /** The name of a sound in sounds.json. */
  readonly voice: string;
  /** Seconds from one note to the next. */
  readonly step: number;
  /** How many semitones each note is above the voice's own pitch. */
  readonly notes: readonly number[];
}

const JINGLES: ByKind<Jingle> = jingles;
export const SOUNDS: ByKind<SoundDefinition> = sounds;

/** Plays the few notes that announce an evolution, a pilot or a win. A new one cuts off the last. */
export class Jingles {
  private jingle: Jingle | undefined;
  private notesPlayed = 0;
  private secondsToNext = 0;

  constructor(private readonly sound: Pick<Sound, 'play'>) {}

  play(name: string): void {
    this.jingle = JINGLES[name];
    this.notesPlayed = 0;
    this.secondsToNext = 0;
  }

  update(elapsed: number): void {
    if (!this.jingle || (this.secondsToNext -= elapsed) > 0) return;
    const { voice, step, notes } = this.jingle;
    const definition = SOUNDS[voice];
    if (definition) this.sound.play(definition, notes[this.notesPlayed]);
    this.secondsToNext += step;
    if (++this.notesPlayed === notes.length) this.jingle = undefined;
  }
}
