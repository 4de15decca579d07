// The JavaScript time of each frame as the production build shows a recorded run.
import { chromium, type Browser, type Page } from '@playwright/test';
import type { InlineConfig } from 'vite';
import type { Stats } from '#index';
import { launchOptions } from '../browser.ts';
import { serveTemporarySite } from '../temporary-site.ts';
import { percentile } from '#profiler/summary';
import { skipPainting } from '../support/page-setup.ts';
import { watchReplay } from '../support/watch-replay.ts';

declare global {
  interface Window {
    /** `performance.now` as it was before the frame driver replaced it. */
    realNow: () => number;
  }
}

/** One second of a replay: the median time of its frames in each timing, and the stats at its end. */
export interface Second {
  times: number[];
  stats: Stats;
}

/** After one to warm up. */
const TIMED_PASSES = 3;
/** The search for the busiest second keeps so many of the slowest, and times each so often again. */
const SEARCH = [32, 16, 8, 4, 2].map((keep) => ({ keep, rounds: 32 / keep }));
const ROUNDS = 31;
/** A seek makes the view afresh, which takes this long to fill with effects again. */
const LEAD_IN_SECONDS = 2;

/** Runs in the page. Seeks to a second of the replay, and times the frames of so many from there. */
function watch([from, count]: number[]): { frames: number[]; stats: Stats }[] {
  const slider = document.querySelector('.replay-bar input') as HTMLInputElement;
  slider.valueAsNumber = 60 * from;
  slider.dispatchEvent(new Event('change'));
  return Array.from({ length: count }, () => ({
    frames: Array.from({ length: 60 }, () => {
      const began = window.realNow();
      window.runFrames(1, 1000 / 60);
      return window.realNow() - began;
    }),
    stats: window.arcade.run!.state().stats,
  }));
}

/** A replay that is open in a page of its own. */
export class TimedReplay {
  readonly seconds: Second[] = [];

  constructor(
    private readonly page: Page,
    readonly length: number,
  ) {}

  /** Times the seconds from `from` up to `until` once more, and gives their times. */
  async time(from = 0, until = this.length): Promise<number[]> {
    const start = Math.max(0, from - LEAD_IN_SECONDS);
    const watched = await this.page.evaluate(watch, [start, until - start]);
    const tick = await this.page.evaluate(() => window.arcade.run!.state().tick);
    if (Math.abs(tick - 60 * until) > 2) throw new Error(`The replay stopped at tick ${tick}.`);
    return watched.slice(from - start).map(({ frames, stats }, i) => {
      const time = percentile(frames, 0.5);
      (this.seconds[from + i] ??= { times: [], stats }).times.push(time);
      return time;
    });
  }
}

/** The geometric mean, as a slow spell of the machine multiplies a time. */
export const meanTimeOf = ({ times }: Second): number =>
  times.reduce((product, time) => product * time, 1) ** (1 / times.length);

/** A replay's slowest second. Those that are compared have been timed equally often, and in turn. */
export async function findBusiest(replay: TimedReplay): Promise<number> {
  const { seconds } = replay;
  const slowestFirst = (a: number, b: number): number =>
    meanTimeOf(seconds[b]) - meanTimeOf(seconds[a]);
  let left = [...seconds.keys()];
  for (const { keep, rounds } of SEARCH) {
    left = left.sort(slowestFirst).slice(0, keep);
    for (let round = 0; round < rounds; round++)
      for (const second of left) await replay.time(second, second + 1);
  }
  return left.sort(slowestFirst)[0];
}

/** Times one second of each replay in turn, and gives each one's time in every round. */
export async function timeInTurn(replays: TimedReplay[], seconds: number[]): Promise<number[][]> {
  const times = replays.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, replay] of replays.entries())
      times[i].push(...(await replay.time(seconds[i], seconds[i] + 1)));
  }
  return times;
}

async function open(browser: Browser, url: string, text: string): Promise<TimedReplay> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript('window.realNow = performance.now.bind(performance)');
  // Without a GPU, painting a page that waits for its turn would slow the one being timed.
  await page.addInitScript(skipPainting);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await watchReplay(page, url, text);
  const replay = new TimedReplay(page, Math.floor(JSON.parse(text).ticks / 60));
  await page.evaluate(watch, [0, replay.length]);
  return replay;
}

/** Times every second of each replay, and gives them to `use` while they can still be timed again. */
export async function withTimedReplays(
  texts: string[],
  use: (replays: TimedReplay[]) => void | Promise<void>,
  config?: InlineConfig,
): Promise<void> {
  const site = await serveTemporarySite({ config });
  const browser = await chromium.launch(launchOptions());
  try {
    const replays: TimedReplay[] = [];
    for (const text of texts) replays.push(await open(browser, site.url, text));
    // They take turns, so that whatever else the machine is doing falls on all of them.
    for (let pass = 0; pass < TIMED_PASSES; pass++) for (const one of replays) await one.time();
    await use(replays);
  } finally {
    await browser.close();
    site.close();
  }
}
