// Checks the pinned runs in Firefox, whose engine shares no code with Node's and Chromium's.
import { deepEqual, ok } from 'node:assert/strict';
import { launch } from 'puppeteer-core';
import { installDebianPackage } from '../../src/tooling/browser.ts';
import { findFirefox } from '../../src/tooling/find-browser.ts';
import { pins } from './files.ts';
import { bundleProbes, probeInPage } from './in-browser.ts';

const pinned = pins();
ok(pinned.length > 0, 'There are no replays: run "npm run record-replays".');
const executablePath =
  findFirefox() ?? (installDebianPackage('firefox-esr', 'Firefox') && findFirefox());
ok(executablePath, 'Found no Firefox: install it on PATH, or set FIREFOX_PATH.');

const content = await bundleProbes();
const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  console.log(await browser.version());
  for (const { name, call, result } of pinned) {
    try {
      deepEqual(await page.evaluate(probeInPage, call), result);
      console.log(`${name}: OK`);
    } catch (error) {
      console.error(`${name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
}
