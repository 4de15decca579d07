// Firefox shares no code with Node and Chromium: it checks the pinned runs, and plays the site.
import { deepEqual, ok } from 'node:assert/strict';
import { launch } from 'puppeteer-core';
import { installDebianPackage } from '../../src/tooling/browser.ts';
import { findFirefox } from '../../src/tooling/find-browser.ts';
import { pins } from './files.ts';
import { journey } from './firefox-journey.ts';
import { bundleProbes, probeInPage } from './in-browser.ts';

const pinned = pins();
ok(pinned.length > 0, 'There are no replays: run "npm run record-replays".');
const executablePath =
  findFirefox() ?? (installDebianPackage('firefox-esr', 'Firefox') && findFirefox());
ok(executablePath, 'Found no Firefox: install it on PATH, or set FIREFOX_PATH.');

async function check(name, test) {
  try {
    await test();
    console.log(`${name}: OK`);
  } catch (error) {
    console.error(`${name}: ${error.stack}`);
    process.exitCode = 1;
  }
}

const content = await bundleProbes();
const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content });
  console.log(await browser.version());
  for (const { name, call, result } of pinned) {
    await check(name, async () => deepEqual(await page.evaluate(probeInPage, call), result));
  }
  await check('play, game over, reload, watch the replay, continue', () => journey(page));
} finally {
  await browser.close();
}
