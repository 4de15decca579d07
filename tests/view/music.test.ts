import { describe, expect, test } from 'vitest';
import asteroids from '../../assets/asteroids/music.json';
import jump from '../../assets/jump/music.json';
import space from '../../assets/space/music.json';
import { SAMPLE_RATE, lengthOf, synthesise } from '../../src/view/music-synth.ts';

function samplesOf(song) {
  const samples = new Float32Array(lengthOf(song));
  Array.from(synthesise(song, samples));
  return samples;
}
const peakOf = (samples) => samples.reduce((peak, x) => Math.max(peak, Math.abs(x)), 0);
const solo = (bars, voice = 'mallet') => ({
  beatsPerMinute: 240,
  tracks: [{ name: 'solo', voice, gain: 1, decay: 9, bars }],
});

describe.each(Object.entries({ asteroids, jump, space }))('the music of %s', (_, song) => {
  const samples = samplesOf(song);

  test('lasts 16 to 30 seconds', () => {
    expect(samples.length / SAMPLE_RATE).toBeGreaterThan(16);
    expect(samples.length / SAMPLE_RATE).toBeLessThan(30);
  });

  test('is audible, and well below the effects', () => {
    expect(peakOf(samples)).toBeGreaterThan(0.08);
    expect(peakOf(samples)).toBeLessThan(0.2);
  });

  test('runs into its start as it would into a second verse', () => {
    const count = Math.max(...song.tracks.map(({ bars }) => bars.length));
    const tracks = song.tracks.map((track) => ({
      ...track,
      bars: Array.from({ length: 2 * count }, (_bar, i) => track.bars[i % track.bars.length]),
    }));
    const verse = samplesOf({ ...song, tracks }).subarray(samples.length, samples.length + 100);
    expect(peakOf(verse.map((x, i) => x - samples[i]))).toBeLessThan(0.01);
    expect(Math.abs(samples[0] - samples.at(-1))).toBeLessThan(0.01);
  });
});

test.each([
  ['A4', 440],
  ['Bb3', 233],
  ['F#5', 740],
])('%s sounds at %i Hz', (note, hertz) => {
  const samples = samplesOf(solo([`${note} -`, '.'], 'square')).subarray(0, SAMPLE_RATE);
  const rises = samples.filter((x, i) => x > 0 && samples[i - 1] <= 0).length;
  expect(Math.abs(rises - hertz)).toBeLessThanOrEqual(1);
});

test('a last note rings on into the start of the loop', () => {
  expect(peakOf(samplesOf(solo(['. A4'])).subarray(0, 500))).toBeGreaterThan(0.05);
});

test('a mistake in the notes is named', () => {
  expect(() => samplesOf(solo(['H4']))).toThrow('"H4" is not a note.');
  expect(() => samplesOf(solo(['A4'], 'tuba'))).toThrow('"tuba" is not a voice.');
});
