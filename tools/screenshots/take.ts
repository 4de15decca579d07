// Retakes the pictures in docs/images from the production build, with the bot at the controls.
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { packageRoot } from '#cli/package-info';
import { createBot, createRun, replayToLink, type RunOptions, type RunState } from '#index';
import { liftoffArcade } from '#vite/index';
import firefly from '../../starter/game/sim/game.ts';
import { launchOptions } from '../browser.ts';
import { serveTemporarySite } from '../temporary-site.ts';
import { botPlaysUntil, botSkipsTo } from '../support/browser-bot.ts';
import { HIGH_QUALITY, installFrameDriver, TSX_HELPER } from '../support/frames.ts';

const site = await serveTemporarySite();
const browser = await chromium.launch(launchOptions());
const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');

async function startRun(game: string, options: RunOptions, url = site.url): Promise<Page> {
  const page = await context.newPage();
  await page.addInitScript(TSX_HELPER);
  await page.addInitScript(installFrameDriver, 0);
  const query = Object.entries({ game, ...options }).map((pair) => pair.join('='));
  await page.goto(`${url}?${query.join('&')}`);
  await press(page, 'Play game!');
  if (await page.evaluate(() => window.arcade.screen === 'how-to')) await press(page, 'Start');
  const isPlaying = (): boolean =>
    window.arcade.screen === 'play' || (window.runFrames(1, 100), false);
  await page.waitForFunction(isPlaying, undefined, { polling: 1, timeout: 120_000 });
  return page;
}

/** The bot's run, half a second after it first gets to what is `wanted`. */
async function botsMoment(
  game: string,
  seed: number,
  wanted: (state: RunState) => boolean,
): Promise<Page> {
  const page = await startRun(game, { seed });
  await botSkipsTo(page, game, { seed }, wanted);
  // The run has outgrown its hints, but the view has not seen that happen.
  await page.addStyleTag({ content: '.hints { display: none !important }' });
  // The stage's backdrop has to arrive.
  await page.evaluate(() => window.runFrames(1, 0));
  await page.waitForTimeout(1500);
  await page.evaluate(() => window.runFrames(30, 1000 / 60));
  return page;
}

async function save(page: Page, name: string): Promise<void> {
  const path = join(packageRoot, 'docs/images', `${name}.jpg`);
  await page.waitForTimeout(300);
  // A page on the real clock has no driver, and paints itself.
  await page.evaluate(() => window.paintFrame?.());
  await page.screenshot({ path, quality: 86, animations: 'disabled' });
  console.log(path);
  await page.close();
}

const pictures: Record<string, () => Promise<Page>> = {
  async asteroids() {
    const options = { seed: 5, difficulty: 'easy' } as const;
    const page = await startRun('asteroids', options);
    await botSkipsTo(page, 'asteroids', options, ({ tick }) => tick === 1780);
    await botPlaysUntil(page, ({ tick }) => tick === 1830);
    return page;
  },

  async jump() {
    const page = await startRun('jump', { seed: 4 });
    const kindsInView = ({ entities, stats }: RunState): number =>
      new Set(entities.filter(({ y }) => y > Number(stats.cameraY) + 110).map(({ kind }) => kind))
        .size;
    await botSkipsTo(page, 'jump', { seed: 4 }, (now) => kindsInView(now) === 6);
    await botPlaysUntil(page, ({ entities }) => entities[0].vy < -3 && entities[0].vy > -6);
    return page;
  },

  async 'asteroids-overdrive'() {
    return botsMoment('asteroids-overdrive', 6, ({ entities }) =>
      entities.some(({ kind, launchAt }) => kind === 'splinter' && launchAt === undefined),
    );
  },

  async 'jump-overdrive'() {
    return botsMoment('jump-overdrive', 2, ({ entities }) => entities[0].gear === 'jetpack');
  },

  async 'space-overdrive'() {
    await context.addInitScript(HIGH_QUALITY);
    const page = await startRun('space-overdrive', { seed: 1 });
    const isDue = ({ stats }: RunState): boolean => stats.stage === 3 && Number(stats.locks) >= 4;
    await botSkipsTo(page, 'space-overdrive', { seed: 1 }, isDue);
    await page.addStyleTag({ content: '.hints { display: none !important }' });
    await page.keyboard.down('Space');
    // The nebula changes, and the camera catches up, while the run stands all but still.
    await page.evaluate(() => window.runFrames(12, 1000 / 60));
    return page;
  },

  // Arranged by hand, so that one frame holds most of what the game has to show.
  async space() {
    await context.addInitScript(HIGH_QUALITY);
    const page = await startRun('space', { seed: 3 });
    await page.evaluate(() => {
      const run = window.arcade.run!;
      run.editStats({ score: 2600, level: 3, lives: 4, multiplierTicks: 520, rapidFireTicks: 290 });
      window.runFrames(7, 130);
      run.editStats({ score: 3400 });
      run.spawn('comet', { x: 16, y: 10, z: -40, vx: -0.3, vy: -0.16, vz: 0.7 });
      run.spawn('alien', { x: 8, y: 1.5, z: -15 });
      run.spawn('alien', { x: 4, y: 7, z: -30 });
      run.spawn('meteor', { x: 0.6, y: 0, z: -22 });
      run.spawn('meteor', { x: -4, y: -5, z: -20 });
      run.spawn('meteor', { x: 19, y: 0, z: -30 });
      run.spawn('shield', { x: 8.5, y: -3.4, z: -14 });
      run.spawn('planet', { x: -7, y: 1.8, z: -11.8 });
    });
    await page.keyboard.down('Space');
    await page.evaluate(() => window.runFrames(3, 80));
    await page.keyboard.down('KeyD');
    await page.evaluate(() => window.runFrames(4, 45));
    return page;
  },

  // On the real clock, so that the timings are true.
  async workbench() {
    const page = await context.newPage();
    await page.goto(`${site.url}?game=jump&seed=4&profile`);
    await press(page, 'Play game!');
    await page.waitForFunction(() => (window.arcade.run?.state().tick ?? 0) > 620);
    await press(page, 'Open the slowest frame');
    await page.waitForTimeout(500);
    return page;
  },

  async challenge() {
    const [run, bot] = [createRun('voyage', { seed: 1 }), createBot('voyage', 1)];
    for (let state = run.state(); state.status !== 'over'; state = run.state())
      run.step(bot(state));
    const page = await context.newPage();
    await page.goto(await replayToLink(run.replay(), site.url, 'The regular bot'));
    await page.getByText('Score checked').waitFor();
    return page;
  },

  async home() {
    for (const game of ['asteroids', 'jump', 'space']) {
      const page = await startRun(game, { seed: 1 });
      await botSkipsTo(
        page,
        game,
        { seed: 1 },
        (state) => state.status === 'over' || state.tick > 9000,
      );
      await page.keyboard.press('Escape');
      await press(page, 'Quit');
      await page.close();
    }
    const page = await context.newPage();
    await page.goto(site.url);
    await page.getByText('Best:').first().waitFor();
    return page;
  },

  async kit() {
    const main = join(packageRoot, 'starter/game/manifest.ts');
    const plugins = liftoffArcade({ main, title: 'Firefly', exportsGame: true });
    const starter = await serveTemporarySite({ config: { configFile: false, plugins } });
    const page = await startRun('firefly', { seed: 1 }, starter.url);
    // The bot flashes on the next tick.
    await botSkipsTo(page, firefly, { seed: 1 }, ({ tick }) => tick === 567);
    await page.keyboard.down('Space');
    await page.evaluate(() => window.runFrames(13, 1000 / 60));
    starter.close();
    return page;
  },

  async missions() {
    for (const game of ['asteroids', 'jump', 'space'].map((id) => `${id}-overdrive`)) {
      const page = await startRun(game, { seed: 1 });
      await botSkipsTo(page, game, { seed: 1 }, ({ tick }) => tick === 7200);
      await page.keyboard.press('Escape');
      await press(page, 'Quit');
      await page.close();
    }
    const page = await context.newPage();
    await page.goto(site.url);
    await press(page, 'Missions');
    return page;
  },
};

try {
  const asked = process.argv.slice(2);
  for (const [name, prepare] of Object.entries(pictures)) {
    if (asked.length === 0 || asked.includes(name)) await save(await prepare(), name);
  }
} finally {
  await browser.close();
  site.close();
}
