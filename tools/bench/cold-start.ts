// A first visit over a slow link, by a player who presses Play as soon as it shows.
import { chromium, type Browser } from '@playwright/test';
import { launchOptions } from '../browser.ts';
import { TSX_HELPER } from '../support/frames.ts';
import { serveTemporarySite } from '../temporary-site.ts';
import { budgets } from './download.ts';
import { startMeter, type Meter } from './meter.ts';
import { judge, median, show } from './report.ts';
import { BYTES_PER_MS, ROUND_TRIP_MS, SlowLink } from './slow-link.ts';

const VISITS = 5;
/** A new window of a full Chrome builds its own controls, which would take a core from the visit. */
const WINDOW_OPENS_MS = 2000;

interface Moment {
  ms: number;
  kB: number;
  requests: number;
}

declare global {
  interface Window {
    noteMoment: (ms: number) => void;
  }
}

/** Runs in the page. */
async function pressPlayAtOnce(): Promise<void> {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const findPlay = (): HTMLElement | null => document.querySelector('.lead-card .primary');
  while (!findPlay()) await nextFrame();
  // By the next frame, the one that shows Home has been painted.
  await nextFrame();
  window.noteMoment(performance.now());
  findPlay()?.click();
  while (!window.arcade?.run?.state().tick) await nextFrame();
  window.noteMoment(performance.now());
}

async function visit(browser: Browser, meter: Meter, link: SlowLink): Promise<Moment[]> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const moments: Moment[] = [];
  link.bytesSent = 0;
  meter.sizes.clear();
  await page.exposeFunction('noteMoment', (ms: number) => {
    moments.push({ ms, kB: link.bytesSent / 1000, requests: meter.sizes.size });
  });
  await page.addInitScript(TSX_HELPER);
  await page.addInitScript(pressPlayAtOnce);
  await page.waitForTimeout(WINDOW_OPENS_MS);
  await page.goto(meter.url);
  await page.waitForFunction(() => (window.arcade?.run?.state().tick ?? 0) > 5, null, {
    polling: 500,
  });
  await page.close();
  return moments;
}

export async function checkColdStart(): Promise<void> {
  console.log('A first visit at 1.6 Mbit/s and 150 ms');
  const site = await serveTemporarySite();
  const link = new SlowLink();
  const meter = await startMeter(site.url, link.send);
  const browser = await chromium.launch(launchOptions());
  try {
    // The first visit has the meter compress the files.
    await visit(browser, meter, link);
    const visits: Moment[][] = [];
    while (visits.length < VISITS) visits.push(await visit(browser, meter, link));
    const [home, play] = [0, 1].map((i) => visits.map((moments) => moments[i]));
    const bytesTime = ({ kB }: Moment): number => (1000 * kB) / BYTES_PER_MS + 2 * ROUND_TRIP_MS;
    show(
      'Home shows',
      home.map(({ ms }) => ms),
      'ms',
    );
    judge('Sent by then, in kB', median(home.map(({ kB }) => kB)), { most: 50 });
    show(
      `Voyage plays, after ${play[0].requests} requests`,
      play.map(({ ms }) => ms),
      'ms',
    );
    judge('Sent by then, in kB', median(play.map(({ kB }) => kB)), { most: budgets.game / 1000 });
    judge(
      "That time / its bytes' and two round trips",
      median(play.map((one) => one.ms / bytesTime(one))),
      { most: 1.3 },
    );
  } finally {
    await browser.close();
    meter.close();
    site.close();
  }
}
