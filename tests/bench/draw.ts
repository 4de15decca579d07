// JavaScript time to update and draw 10,000 sprites: the swarm's view against one Image each.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { isolationHeaders } from '../../src/cli/isolation-headers.ts';
import { listen } from '../../src/cli/listen.ts';
import { launchOptions } from '../../src/tooling/browser.ts';

/** Milliseconds for each frame, the two sides taking turns in one page. */
export async function measureDrawing(): Promise<{ ours: number[]; images: number[] }> {
  const entry = fileURLToPath(new URL('draw-page.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib: { entry, name: 'bench', formats: ['iife'] } },
  });
  const browser = await chromium.launch(launchOptions());
  const server = createServer((_, response) => {
    response.writeHead(200, { 'Content-Type': 'text/html', ...isolationHeaders });
    response.end('<!doctype html>');
  });
  try {
    const page = await browser.newPage();
    await page.goto(await listen(server, 0));
    await page.addScriptTag({ content: output[0].code });
    return await page.evaluate(() => globalThis.bench.measure());
  } finally {
    await browser.close();
    server.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
  const { ours, images } = await measureDrawing();
  console.log(
    `Median of ${ours.length} frames: ours ${median(ours).toFixed(2)} ms, ` +
      `Images ${median(images).toFixed(2)} ms, ratio ${(median(ours) / median(images)).toFixed(2)}`,
  );
}
