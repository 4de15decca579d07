// Serves the production build, and drives it to the moments that take.ts asks for.
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { packageRoot } from '#cli/package-info';
import { createBot, createRun, type Input, type RunOptions, type RunState } from '#index';
import { HALF_KEYS } from '#input/actions';
import { launchOptions } from '../browser.ts';
import { serveTemporarySite } from '../temporary-site.ts';
import { skipThrough } from '../support/browser-bot.ts';
import { HIGH_QUALITY, installFrameDriver, TSX_HELPER } from '../support/frames.ts';

const MOST_SEEDS = 40;
/** Six minutes, by when a run has met its last boss. */
const MOST_TICKS = 21_600;
const DRAWN_TICKS = 60;

export const site = await serveTemporarySite();
export const browser = await chromium.launch(launchOptions());
export const viewport = { width: 1280, height: 720 };
export const context = await browser.newContext({ viewport });

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');

export async function openGame(page: Page, url: string, parameters: object): Promise<void> {
  await page.addInitScript(TSX_HELPER);
  await page.addInitScript(installFrameDriver, 0);
  const query = Object.entries(parameters).map((pair) => pair.join('='));
  await page.goto(`${url}?${query.join('&')}`);
}

export async function waitForPlay(page: Page): Promise<void> {
  const isPlaying = (): boolean =>
    window.arcade.screen === 'play' || (window.runFrames(1, 100), false);
  await page.waitForFunction(isPlaying, undefined, { polling: 1, timeout: 120_000 });
}

export async function startRun(
  game: string,
  options: RunOptions,
  url = site.url,
  owner = context,
): Promise<Page> {
  const page = await owner.newPage();
  await openGame(page, url, { game, ...options });
  await press(page, 'Play game!');
  if (await page.evaluate(() => window.arcade.screen === 'how-to')) await press(page, 'Start');
  await waitForPlay(page);
  return page;
}

type Wanted = (state: RunState) => boolean;

/** Each seat's inputs in the bots' first run, by seed, that gets to what is `wanted`. */
export function searchSeeds(
  game: string,
  wanted: Wanted,
  options: RunOptions = {},
): { seed: number; inputs: Input[][] } {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const run = createRun(game, { ...options, seed });
    const bots = Array.from({ length: options.players ?? 1 }, (_, seat) =>
      createBot(game, seed, 'regular', seat),
    );
    const inputs: Input[][] = [];
    for (let state = run.state(); ; state = run.state()) {
      if (wanted(state)) return { seed, inputs };
      if (state.status === 'over' || state.tick > MOST_TICKS) break;
      inputs.push(bots.map((bot) => bot(state)));
      run.step(inputs.at(-1));
    }
  }
  throw new Error(`None of ${MOST_SEEDS} runs of ${game} got there.`);
}

/** Plays the inputs in the page. The last ticks are played with real keys, so that trails are drawn. */
export async function playOut(
  page: Page,
  inputs: Input[][],
  keysBySeat: typeof HALF_KEYS,
): Promise<void> {
  await skipThrough(page, inputs.slice(0, -DRAWN_TICKS));
  // The run has outgrown its hints, but the view has not seen that happen.
  await page.addStyleTag({ content: '.hints { display: none !important }' });
  // The stage's backdrop has to arrive.
  await page.evaluate(() => window.runFrames(1, 0));
  await page.waitForTimeout(1500);
  for (const tick of inputs.slice(-DRAWN_TICKS)) {
    for (const [seat, { x = 0, y = 0, fire, alt }] of tick.entries()) {
      const held = { left: x < 0, right: x > 0, up: y < 0, down: y > 0, fire, alt };
      for (const [action, [key]] of Object.entries(keysBySeat[seat]))
        await page.keyboard[held[action as keyof typeof held] ? 'down' : 'up'](key);
    }
    await page.evaluate(() => window.runFrames(1, 1000 / 60));
  }
}

/** A moment of a bot's run. */
export async function botsMoment(game: string, wanted: Wanted): Promise<Page> {
  const { seed, inputs } = searchSeeds(game, wanted);
  // In a context of its own, or Home would offer to continue the run.
  const owner = await browser.newContext({ viewport });
  await owner.addInitScript(HIGH_QUALITY);
  const page = await startRun(game, { seed }, site.url, owner);
  await playOut(page, inputs, [{ ...HALF_KEYS[0], fire: ['Space'], alt: ['KeyX'] }]);
  return page;
}

export async function save(page: Page, name: string): Promise<void> {
  const path = join(packageRoot, 'docs/images', `${name}.jpg`);
  await page.waitForTimeout(300);
  // A page on the real clock has no driver, and paints itself.
  await page.evaluate(() => window.paintFrame?.());
  await page.screenshot({ path, quality: 86, animations: 'disabled' });
  console.log(path);
  await page.close();
}
