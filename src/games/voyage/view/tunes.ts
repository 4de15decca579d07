import sounds from '#assets/voyage/sounds.json';
import type { Sound } from '#view';

/** A note's time in seconds, its instrument, and its pitch in semitones above C. */
type Note = readonly [at: number, voice: keyof typeof sounds, pitch: number];
export type Tune = readonly Note[];

/** Notes that start at `from` seconds and are `step` seconds apart. `_` marks a rest. */
const notes = (from: number, step: number, voice: Note[1], pitches: readonly number[]): Note[] =>
  pitches.flatMap((pitch, i): Note[] =>
    Number.isNaN(pitch) ? [] : [[from + i * step, voice, pitch]],
  );

const _ = NaN;

/** Three pips of countdown, and a fanfare that climbs with the rocket. */
export const LIFTOFF: Tune = [
  ...notes(0.05, 0.3, 'lead', [-5, -5, -5]),
  [0.55, 'engine', 0],
  ...notes(0.95, 0.15, 'lead', [0, _, 0, 4, 7, _, 4, 7, 12, _, 16]),
  ...notes(0.95, 0.6, 'chord', [0, 7, 12]),
  ...notes(0.95, 0.3, 'bass', [0, 0, -5, -5, 0, 0]),
  ...notes(0.95, 0.15, 'drum', [0, _, 5, _, 0, 5, 5, 5, 0]),
];

/** A rising run in a minor key, as the rocket leaves the asteroids. */
export const WARP: Tune = [
  [0.02, 'whoosh', 0],
  ...notes(0.05, 0.1, 'lead', [-3, 0, 4, 0, 4, 9, 4, 9, 12, 16]),
  ...notes(0.05, 0.5, 'bass', [-3, -1]),
];

/** Plays as the camera swings down behind the ship. */
export const SHIP_ARRIVAL: Tune = [
  [0.05, 'whoosh', -5],
  ...notes(0.05, 0.2, 'lead', [9, _, 4, 9, 12, _, 11, 16]),
  ...notes(0.05, 0.8, 'chord', [9, 4]),
  ...notes(0.05, 0.4, 'bass', [-3, -3, -7, -8]),
  ...notes(1.05, 0.1, 'drum', [5, _, 5, _, 5, 5, 0]),
];

const LONG_FANFARE = [0, _, 0, 4, 7, _, 4, 7, 9, _, 5, 9, 11, _, 7, 11, 12, _, 16, 19, 24];

/** A falling tune for the descent, and then the liftoff's fanfare again. */
export const HOMECOMING: Tune = [
  ...notes(0.3, 0.3, 'lead', [16, 12, 14, 11, 12, 9, 7]),
  ...notes(0.3, 0.6, 'chord', [12, 7, 5, 7]),
  [2.4, 'drum', -5],
  ...notes(2.8, 0.15, 'lead', LONG_FANFARE),
  ...notes(2.8, 0.6, 'chord', [0, 4, 5, 7, 12]),
  ...notes(2.8, 0.3, 'bass', [0, 7, 0, 7, 5, 0, 7, 2, 0, 0]),
  ...notes(2.8, 0.3, 'drum', [0, 5, 0, 5, 0, 5, 0, 5, 0]),
];

/** A longer step between frames means a seek in a replay, so the notes in between are skipped. */
const MAX_STEP_SECONDS = 0.25;

/** Makes a function that plays a tune up to a time, so that it keeps step with the picture. */
export function createTunePlayer(sound: Sound, tune: Tune): (now: number) => void {
  let playedUntil = -Infinity;

  return (now) => {
    const from = playedUntil === -Infinity && now < MAX_STEP_SECONDS ? 0 : playedUntil;
    playedUntil = now;
    if (now - from > MAX_STEP_SECONDS) return;
    for (const [at, voice, pitch] of tune) {
      if (at > from && at <= now) sound.playNote(sounds[voice], pitch);
    }
  };
}
