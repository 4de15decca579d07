import { expect } from '@playwright/test';

/** Runs in the page. Notes the length and gain of every effect that is started, and each music loop. */
export function installAudioSpy() {
  window.soundsPlayed = [];
  window.loopsPlayed = [];
  window.GainNode = class extends GainNode {
    connect(target) {
      this.target ??= target;
      return super.connect(target);
    }
  };
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    connect(target) {
      this.target = target;
      return super.connect(target);
    }

    start(when, offset) {
      const seconds = this.buffer.duration;
      if (this.loop) window.loopsPlayed.push({ seconds, offset, source: this });
      else window.soundsPlayed.push({ seconds, gain: this.target.gain.value });
      super.start(when, offset);
    }
  };
}

/** Runs in the page. The arcade is then silent, and spares the work of synthesis. */
export function removeAudio() {
  delete window.AudioContext;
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

/** The length and starting point, in seconds, of every music loop started so far. */
export function loopsStarted(page) {
  return page.evaluate(() =>
    window.loopsPlayed.map(({ seconds, offset }) => ({ seconds, offset })),
  );
}

/** Whether any signal comes from the master gain that the latest loop was sent to. */
export function isAudible(page) {
  return page.evaluate(() => {
    const master = window.loopsPlayed.at(-1)?.source.target.target;
    if (master?.context.state !== 'running') return false;
    if (!window.meter) master.connect((window.meter = new AnalyserNode(master.context)));
    const samples = new Float32Array(window.meter.fftSize);
    window.meter.getFloatTimeDomainData(samples);
    return samples.some((sample) => Math.abs(sample) > 0.001);
  });
}
