import { test as base, expect } from '@playwright/test';
import { installAudioSpy, removeAudio } from './audio.ts';
import { installFrameDriver } from './frames.ts';
import { Player } from './player.ts';

export { expect };

export const test = base.extend({
  viewport: { width: 640, height: 360 },
  /** Leaves the browser's own frames and clock in place. */
  realTime: [false, { option: true }],
  /** Leaves the browser's audio in place, with a spy on it. */
  hasAudio: [false, { option: true }],
  /** Matches the errors that a test causes on purpose. */
  expectedErrors: [undefined, { option: true }],

  /** Fails the test on a console error, a page error or a request to another origin. */
  page: async ({ page, baseURL, realTime, hasAudio, expectedErrors }, use) => {
    const problems = [];
    const report = (text) => expectedErrors?.test(text) || problems.push(text);
    page.on('console', (message) => message.type() === 'error' && report(message.text()));
    page.on('pageerror', (error) => report(error.message));
    page.on('request', (request) => {
      const { origin, protocol, href } = new URL(request.url());
      if (protocol !== 'data:' && origin !== new URL(baseURL).origin) problems.push(href);
    });
    await page.addInitScript(hasAudio ? installAudioSpy : removeAudio);
    if (!realTime) {
      await page.addInitScript(installFrameDriver);
      // A click waits for its button to stop moving.
      await page.emulateMedia({ reducedMotion: 'reduce' });
    }
    await use(page);
    expect(problems, 'errors and requests to other origins').toEqual([]);
  },

  player: ({ page }, use) => use(new Player(page)),
});
