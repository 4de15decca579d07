import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { packageRoot } from '../cli/package-info.ts';
import { launchOptions } from './browser.ts';

const folder = join(packageRoot, 'assets/arcade');
const rounded = readFileSync(join(folder, 'icon.svg'), 'utf8');
// Phones cut their own shape, so these lose the round corners and the rim.
const square = rounded.replace(' rx="112"', '').replace(/<rect x="2"[^>]*>/, '');
// A mask may keep only the middle 80%, so the rocket shrinks to fit it.
const maskable = square.replace('(256 204)rotate(0)scale(4.9)', '(256 232)scale(4.3)');

const icons = [
  ['icon-192.png', 192, rounded],
  ['icon-512.png', 512, rounded],
  ['icon-maskable.png', 512, maskable],
  ['icon-apple-touch.png', 180, square],
] as const;

const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  for (const [name, size, svg] of icons) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<style>svg{position:fixed;inset:0;width:100%;height:100%}</style>${svg}`,
    );
    await page.screenshot({ path: join(folder, name), omitBackground: true });
  }
} finally {
  await browser.close();
}
