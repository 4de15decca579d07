import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { packageRoot } from '#cli/package-info';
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

const inline = (path: string, type: string): string =>
  `data:${type};base64,${readFileSync(join(packageRoot, path), 'base64')}`;
const FONT = 'node_modules/@fontsource-variable/oxanium/files/oxanium-latin-wght-normal.woff2';
const preview = `
  <style>
    @font-face { font-family: Oxanium; font-weight: 200 800; src: url(${inline(FONT, 'font/woff2')}) }
    body { margin: 0; background: #070b1f; color: #f2f5ff; font: 800 104px/230px Oxanium; text-align: center }
    b { color: #ffb347 }
    img { display: block }
  </style>
  LIFTOFF <b>ARCADE</b><img src="${inline('assets/voyage/card.svg', 'image/svg+xml')}">`;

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
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.setContent(preview);
  await page.screenshot({ path: join(folder, 'preview.jpg'), quality: 85 });
} finally {
  await browser.close();
}
