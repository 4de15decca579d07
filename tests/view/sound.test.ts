import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import asteroidsOverdrive from '#assets/asteroids-overdrive/sounds.json';
import jumpOverdrive from '#assets/jump-overdrive/sounds.json';
import overdrive from '#assets/overdrive/sounds.json';
import spaceOverdrive from '#assets/space-overdrive/sounds.json';
import { Sound } from '#view/sound';
import { context, FAKES, sources } from '../support/fake-audio.ts';

let sound;

/** Lets time pass on the page's clock and the audio clock. */
async function pass(seconds) {
  await vi.dynamicImportSettled();
  for (let ms = 0; ms <= 1000 * seconds; ms += 10) {
    await vi.advanceTimersByTimeAsync(10);
    context.currentTime += 0.01;
  }
}

beforeEach(async () => {
  for (const [name, fake] of Object.entries(FAKES)) vi.stubGlobal(name, fake);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  context.currentTime = 0;
  sources.length = 0;
  sound = new Sound(() => ({ volume: 50, musicVolume: 50, muted: false }));
  sound.wake();
  await pass(0);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('effects', () => {
  /** Plays a sound of its own, which lasts a second. */
  async function playFor(type) {
    const before = sources.length;
    sound.forEvent({ type, pan: 0 }, () => sound.play([1, 0, 440]));
    await pass(0.02);
    return sources[before];
  }
  const heard = () => sources.filter((source) => source.gainAt(context.currentTime + 0.05) > 0.001);

  test('are raised by semitones', async () => {
    sound.play(overdrive.hit);
    sound.play(overdrive.loot, 12);
    await pass(0);
    expect(sources.map(({ playbackRate }) => playbackRate)).toEqual([1, 2]);
  });

  test('start once in a frame, and again in the next', async () => {
    for (let rock = 0; rock < 10; rock++) sound.play(overdrive.smashed, rock);
    await pass(0);
    sound.play(overdrive.smashed);
    expect(sources).toHaveLength(2);
  });

  test('of a stream of loot come about six times a second', async () => {
    for (let gem = 0; gem < 50; gem++) {
      sound.forEvent({ type: 'collected', pan: 0 }, () => sound.play(overdrive.loot));
      await pass(0.01);
    }
    expect(sources).toHaveLength(7);
  });

  test('have six voices, and the oldest of the lowest priority gives way', async () => {
    const [smash, oldLoot] = [await playFor('smashed'), await playFor('collected')];
    for (let i = 0; i < 5; i++) await playFor('collected');
    expect(heard()).toHaveLength(6);
    expect([smash, oldLoot].map((one) => heard().includes(one))).toEqual([true, false]);
  });

  test.each(['hit', 'windUp'])(
    'a %s takes a voice from anything less, and loot takes none from it',
    async (type) => {
      for (let i = 0; i < 6; i++) await playFor('smashed');
      const alerts = [];
      for (let i = 0; i < 6; i++) alerts.push(await playFor(type));
      expect(await playFor('collected')).toBeUndefined();
      expect(heard()).toEqual(alerts);
    },
  );

  test('loot is 15 dB under a hit for a moment, and then comes back', async () => {
    const [loot, hit] = [await playFor('collected'), await playFor('hit')];
    const decibelsAfter = (seconds) =>
      20 * Math.log10(loot.gainAt(context.currentTime + seconds) / hit.gainAt(context.currentTime));
    expect(decibelsAfter(0.1)).toBeLessThan(-15);
    expect(decibelsAfter(0.9)).toBeGreaterThan(-6);
  });

  test.each([overdrive, asteroidsOverdrive, jumpOverdrive, spaceOverdrive].flatMap(Object.entries))(
    '%s is audible, and not too loud',
    async (_, definition) => {
      const { ZZFX } = await import('zzfx');
      const peak = ZZFX.buildSamples(...definition).reduce((a, x) => Math.max(a, Math.abs(x)), 0);
      expect(peak).toBeGreaterThan(0.1);
      expect(peak).toBeLessThan(0.41);
    },
  );
});

describe('music', () => {
  const song = {
    beatsPerMinute: 120,
    tracks: [{ name: 'solo', voice: 'saw', gain: 1, decay: 1, bars: ['A2 A3 A4 A5'] }],
    variations: [
      { name: 'slow', tracks: ['solo'] },
      { name: 'fast', beatsPerMinute: 240, tracks: ['solo'] },
    ],
  };
  const game = { loadMusic: async () => song };
  const pitches = () => sources.map(({ buffer }) => buffer.request.notes[0].frequency);
  const gaps = () => sources.slice(1).map(({ at }, i) => +(at - sources[i].at).toFixed(3));

  test('a variation takes over on a beat, from its start, and cuts off the last', async () => {
    sound.playMusic(game);
    await pass(1.2);
    sound.varyMusic('fast');
    await pass(0.7);
    expect(gaps()).toEqual([0.5, 0.5, 0.5, 0.25, 0.25]);
    expect(pitches()).toEqual([110, 220, 440, 110, 220, 440]);
    const { at } = sources[3];
    expect(sources[2].gainAt(at - 0.01)).toBeGreaterThan(100 * sources[2].gainAt(at + 0.1));
  });

  test("a boss's next phase is a tone higher, from the next beat", async () => {
    sound.playMusic(game);
    sound.varyMusic('slow', { intensity: 3, bossPhase: 1 });
    await pass(0.6);
    sound.varyMusic('slow', { intensity: 3, bossPhase: 2 });
    await pass(0.5);
    expect(gaps()).toEqual([0.5, 0.5]);
    expect(pitches()[2]).toBeCloseTo(493.88);
  });

  test('a pause silences what was on its way, and keeps the place', async () => {
    sound.playMusic(game);
    await pass(0.5);
    sound.playMusic(undefined);
    await pass(2);
    expect(sources.map((source) => source.gainAt(0.7) < 0.001)).toEqual([true, true]);
    sound.playMusic(game);
    await pass(0.1);
    expect(pitches()).toEqual([110, 220, 440]);
  });

  test('a failed download is tried again, but not on every frame', async () => {
    const loadMusic = vi.fn().mockRejectedValueOnce(new Error('Offline')).mockResolvedValue(song);
    sound.playMusic({ loadMusic });
    await pass(0.5);
    sound.varyMusic('fast');
    await pass(0.5);
    expect(sources).toEqual([]);
    sound.refresh();
    await pass(0.1);
    expect([pitches()[0], loadMusic.mock.calls.length]).toEqual([110, 2]);
  });
});
