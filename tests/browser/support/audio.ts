import { expect } from '@playwright/test';

/** The sounds started since the last call. */
export function takeSounds(page) {
  return page.evaluate(async () => {
    while (window.soundsAwaited > 0) await new Promise((next) => setTimeout(next));
    return window.soundsPlayed.splice(0);
  });
}

/** As `takeSounds`, but named after the entry of a `sounds.json` that has the same length. */
export async function takeSoundNames(page, definitions) {
  // ZzFX's attack, sustain, release, delay and decay.
  const lengthOf = (name) => [3, 4, 5, 16, 18].reduce((sum, i) => sum + definitions[name][i], 0);
  return (await takeSounds(page)).map(({ seconds }) =>
    Object.keys(definitions).find((name) => Math.abs(lengthOf(name) - seconds) < 0.002),
  );
}

/** Audio starts some time after the first gesture. Call this on a menu; it keeps the focus. */
export async function wakeAudio(page) {
  const soundsOfMoving = async () => {
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('ArrowUp');
    return (await takeSounds(page)).length;
  };
  await expect.poll(soundsOfMoving).toBeGreaterThan(0);
}

export const beatCount = (page) => page.evaluate(() => window.beatsPlayed.length);

/** Whether any signal comes from the music's volume. */
export function isAudible(page) {
  return page.evaluate(() => {
    const beat = window.beatsPlayed.at(-1);
    const volume = beat && window.pathOf(beat.source)[1];
    if (volume?.context.state !== 'running') return false;
    if (!window.meter)
      volume.connect((window.meter = new AnalyserNode(volume.context, { fftSize: 8192 })));
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.001);
  });
}
