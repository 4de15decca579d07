// Gives a system a known busy-wait, and fails unless the profiler reports it within 15%.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { isolationHeaders } from '../../src/cli/isolation-headers.ts';
import { listen } from '../../src/cli/listen.ts';
import { launchOptions } from '../../src/tooling/browser.ts';
import { measure } from './profiler-busy-wait.ts';

// A wait can end only on a step of the clock, so a coarse clock needs a longer one.
const waitsUs = { fine: [100, 1000], coarse: [1000] };
const tolerance = 0.15;

function report(place, waitUs, { resolutionUs, meanUs }) {
  const error = meanUs / waitUs - 1;
  const within = Math.abs(error) <= tolerance;
  if (!within) process.exitCode = 1;
  console.log(
    `${place}, clock step ${resolutionUs.toFixed(2)} us: ${waitUs} us reported as ` +
      `${meanUs.toFixed(1)} (${(error * 100).toFixed(1)}%) ${within ? 'ok' : 'FAILED'}`,
  );
}

for (const waitUs of waitsUs.fine) report(`Node ${process.version}`, waitUs, measure(waitUs));

const entry = fileURLToPath(new URL('profiler-busy-wait.ts', import.meta.url));
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: { write: false, lib: { entry, name: 'bench', formats: ['iife'] } },
});
const server = createServer((request, response) => {
  const headers = request.url === '/isolated' ? isolationHeaders : {};
  response.writeHead(200, { 'Content-Type': 'text/html', ...headers }).end('<!doctype html>');
});
const url = await listen(server, 0);
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  for (const [path, waits] of Object.entries({ isolated: waitsUs.fine, plain: waitsUs.coarse })) {
    await page.goto(url + path);
    await page.addScriptTag({ content: output[0].code });
    for (const waitUs of waits) {
      const result = await page.evaluate((us) => globalThis.bench.measure(us), waitUs);
      report(`Chromium ${browser.version()} ${path}`, waitUs, result);
    }
  }
} finally {
  await browser.close();
  server.close();
}
