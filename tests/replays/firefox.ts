// Plays the committed replays in Firefox, whose engine shares no code with Node's and Chromium's.
import { deepEqual, ok } from 'node:assert/strict';
import { launch } from 'puppeteer-core';
import { installDebianPackage } from '../../src/tooling/browser.ts';
import { findFirefox } from '../../src/tooling/find-browser.ts';
import { recordedReplays } from './files.ts';
import { bundleLibrary, playInPage } from './in-browser.ts';

const replays = recordedReplays();
ok(replays.length > 0, 'There are no replays: run "npm run record-replays".');
const executablePath =
  findFirefox() ?? (installDebianPackage('firefox-esr', 'Firefox') && findFirefox());
ok(executablePath, 'Found no Firefox: install it on PATH, or set FIREFOX_PATH.');

const content = await bundleLibrary();
const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  console.log(await browser.version());
  for (const { name, text, end } of replays) {
    try {
      deepEqual(await page.evaluate(playInPage, text), end);
      console.log(`${name}: OK, ${end.ticks} ticks, hash ${end.hash}`);
    } catch (error) {
      console.error(`${name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
}
