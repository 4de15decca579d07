import { describe, expect, test } from 'vitest';
import home from '#assets/arcade/music.json';
import asteroids from '#assets/asteroids/music.json';
import asteroidsOverdrive from '#assets/asteroids-overdrive/music.json';
import jump from '#assets/jump/music.json';
import jumpOverdrive from '#assets/jump-overdrive/music.json';
import space from '#assets/space/music.json';
import spaceOverdrive from '#assets/space-overdrive/music.json';
import { SAMPLE_RATE, synthesise } from '#view/audio/instruments';
import { arrange, beatOf } from '#view/audio/song';
import { moodOf } from '#view/overdrive/music-mood';
import { numbers, startV2 } from '../support/builds.ts';

const MOOD = { variation: '', intensity: 3, bossPhase: 0 };
const beatsOf = (song, count, mood = {}) =>
  numbers(count).map((beat) => beatOf(song, beat, { ...MOOD, ...mood }));
const notesOf = (...same) => beatsOf(...same).flatMap(({ notes }) => notes);
const powerOf = (samples) => samples.reduce((sum, x) => sum + x * x, 0);
const solo = (bars, more = {}) => ({
  beatsPerMinute: 60,
  tracks: [{ name: 'solo', layer: 'melody', voice: 'square', gain: 1, decay: 9, bars, ...more }],
});

const OVERDRIVE = { asteroidsOverdrive, jumpOverdrive, spaceOverdrive };
const TUNES = Object.entries({ home, asteroids, jump, space, ...OVERDRIVE }).flatMap(
  ([game, song]) => (song.variations ?? [{ name: game }]).map(({ name }) => [name, song]),
);

describe.each(TUNES)('%s', (variation, song) => {
  test.each([0, 1, 4])(
    'has no eight bars that come twice in 45 s, at intensity %i',
    (intensity) => {
      const beats = beatsOf(song, 160, { variation, intensity, bossPhase: 3 });
      const texts = beats
        .slice(0, Math.ceil(45 / beats[0].seconds))
        .map((beat) => JSON.stringify(beat));
      const stretches = numbers(Math.floor((texts.length - 28) / 4)).map((bar) =>
        texts.slice(4 * bar, 4 * bar + 32).join(),
      );
      expect(new Set(stretches).size).toBe(stretches.length);
    },
  );

  test('gains a layer with each step of intensity', () => {
    const loudness = numbers(5).map((intensity) =>
      notesOf(song, 32, { variation, intensity }).reduce((sum, { gain }) => sum + gain, 0),
    );
    expect(loudness).toEqual(loudness.toSorted((a, b) => a - b));
    expect(new Set(loudness).size).toBeGreaterThanOrEqual(4);
  });

  test('is in stereo', () => {
    const beats = beatsOf(song, 4, { variation }).map(({ notes }) => synthesise(notes));
    const total = (of) => beats.reduce((sum, channels) => sum + powerOf(of(channels)), 0);
    const difference = total(([left, right]) => left.map((x, i) => x - right[i]));
    expect(difference / total(([left]) => left)).toBeGreaterThan(0.01);
  });
});

describe.each(Object.entries(OVERDRIVE))('the music of %s', (_, whole) => {
  const songs = whole.variations.map(({ name }) => arrange(whole, name));

  test('any two variations differ in at least three parts', () => {
    const parts = songs.map(({ tracks }) => tracks.map(({ bars }) => bars.join()));
    for (const [index, one] of parts.entries()) {
      for (const other of parts.slice(0, index)) {
        expect(one.filter((part) => !other.includes(part)).length).toBeGreaterThanOrEqual(3);
      }
    }
  });

  test('every track has a name of its own, and is heard', () => {
    expect(new Set(songs.flatMap(({ tracks }) => tracks)).size).toBe(whole.tracks.length);
  });
});

test('the mood follows the chain, the last heart and the boss', () => {
  const { run, world } = startV2('asteroids-overdrive', { off: ['stages'] });
  const intensityAt = (stats) => (run.editStats(stats), moodOf(world).intensity);
  expect([1, 2, 4, 7].map((chain) => intensityAt({ chain }))).toEqual([1, 2, 3, 4]);
  expect(intensityAt({ hearts: 1 })).toBe(0);
  expect(moodOf(world).bossPhase).toBe(0);
  run.spawn('warden');
  run.step();
  expect(moodOf(world).bossPhase).toBe(1);
});

test.each([
  ['A4', 440],
  ['Bb3', 233],
  ['F#5', 740],
])('%s sounds at %i Hz', (note, hertz) => {
  const samples = synthesise(notesOf(solo([note]), 1))[0].subarray(0, SAMPLE_RATE);
  const rises = samples.filter((x, i) => x > 0 && samples[i - 1] <= 0).length;
  expect(Math.abs(rises - hertz)).toBeLessThanOrEqual(1);
});

test('a note is held over a bar line, and a rest ends it', () => {
  expect(notesOf(solo(['. . . A4', '- - . -']), 8)).toMatchObject([{ seconds: 3 }]);
});

test('a variation sets the key, the tempo and the tracks, and an unknown one plays the first', () => {
  const song = {
    beatsPerMinute: 100,
    variations: [{ name: 'Up', beatsPerMinute: 60, transpose: 12, tracks: ['solo'] }],
    tracks: [...solo(['A4 .']).tracks, ...solo(['E2'], { name: 'left out' }).tracks],
  };
  expect(beatsOf(song, 4, { variation: 'Down' })).toEqual(beatsOf(solo(['A5 .']), 4));
});

test('a mistake in a song is named', () => {
  const play = (song) => () => synthesise(notesOf(song, 1));
  expect(play(solo(['H4']))).toThrow('"H4" is not a note.');
  expect(play(solo(['A4'], { voice: 'tuba' }))).toThrow('"tuba" is not a voice.');
  expect(play(solo(['A4'], { layer: 'solo' }))).toThrow('"solo" is not a layer.');
  const variations = [{ name: 'Boss', tracks: ['solo', 'tuba'] }];
  expect(play({ ...solo(['A4']), variations })).toThrow(
    '"tuba", in the variation "Boss", is not a track.',
  );
});
