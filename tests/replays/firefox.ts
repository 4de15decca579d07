// Firefox shares no code with Node and Chromium: it checks the pinned runs, and plays the site.
import { ok } from 'node:assert/strict';
import { launch } from 'puppeteer-core';
import { installDebianPackages } from '#tools/browser';
import { findFirefox } from '#tools/find-browser';
import { checkSheets } from '../view/sheets-in-browser.ts';
import { playThrough } from './firefox-play.ts';
import { check, checkPins } from './in-browser.ts';

const executablePath =
  findFirefox() ?? (installDebianPackages(['firefox-esr'], 'Firefox') && findFirefox());
ok(executablePath, 'Found no Firefox: install it on PATH, or set FIREFOX_PATH.');

const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
try {
  const page = await browser.newPage();
  console.log(await browser.version());
  const inPage = {
    addScript: (content) => page.addScriptTag({ content }),
    evaluate: (task, value) => page.evaluate(task, value),
  };
  await checkPins(inPage);
  await check('pictures in sheets', () => checkSheets(inPage));
  await check('play, game over, reload, watch the replay, continue', () => playThrough(page));
} finally {
  await browser.close();
}
