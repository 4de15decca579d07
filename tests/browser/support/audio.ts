import { expect } from '@playwright/test';

/** Runs in the page. Notes the length and gain of every sound that is started. */
export function installAudioSpy() {
  window.soundsPlayed = [];
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    connect(target) {
      this.target = target;
      return super.connect(target);
    }

    start() {
      window.soundsPlayed.push({ seconds: this.buffer.duration, gain: this.target.gain.value });
      super.start();
    }
  };
}

/** The sounds started since the last call. */
export function takeSounds(page) {
  return page.evaluate(() => window.soundsPlayed.splice(0));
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
