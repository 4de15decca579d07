// Retakes the pictures in docs/images from the production build, with the bot at the controls.
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { packageRoot } from '#cli/package-info';
import {
  createBot,
  createRun,
  replayToLink,
  type EntityState,
  type Input,
  type RunOptions,
  type RunState,
} from '#index';
import { liftoffArcade } from '#vite/index';
import firefly from '../../starter/game/sim/game.ts';
import { launchOptions } from '../browser.ts';
import { serveTemporarySite } from '../temporary-site.ts';
import { botPlaysUntil, botSkipsTo, skipThrough } from '../support/browser-bot.ts';
import { HIGH_QUALITY, installFrameDriver, TSX_HELPER } from '../support/frames.ts';

const MOST_SEEDS = 40;
/** Six minutes, by when a run has met its last boss. */
const MOST_TICKS = 21_600;
const DRAWN_TICKS = 60;

const site = await serveTemporarySite();
const browser = await chromium.launch(launchOptions());
const viewport = { width: 1280, height: 720 };
const context = await browser.newContext({ viewport });

const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');

async function startRun(
  game: string,
  options: RunOptions,
  url = site.url,
  owner = context,
): Promise<Page> {
  const page = await owner.newPage();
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

type Wanted = (state: RunState) => boolean;

/** The inputs of the bot's first run, by seed, that gets to what is `wanted`. */
function searchSeeds(game: string, wanted: Wanted): { seed: number; inputs: Input[] } {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const [run, bot] = [createRun(game, { seed }), createBot(game, seed)];
    const inputs: Input[] = [];
    for (let state = run.state(); ; state = run.state()) {
      if (wanted(state)) return { seed, inputs };
      if (state.status === 'over' || state.tick > MOST_TICKS) break;
      inputs.push(bot(state));
      run.step(inputs.at(-1));
    }
  }
  throw new Error(`None of ${MOST_SEEDS} runs of ${game} got there.`);
}

/** A moment of a bot's run. Its last ticks are played with real keys, so that trails are drawn. */
async function botsMoment(game: string, wanted: Wanted): Promise<Page> {
  const { seed, inputs } = searchSeeds(game, wanted);
  // In a context of its own, or Home would offer to continue the run.
  const owner = await browser.newContext({ viewport });
  await owner.addInitScript(HIGH_QUALITY);
  const page = await startRun(game, { seed }, site.url, owner);
  await skipThrough(page, inputs.slice(0, -DRAWN_TICKS));
  // The run has outgrown its hints, but the view has not seen that happen.
  await page.addStyleTag({ content: '.hints { display: none !important }' });
  // The stage's backdrop has to arrive.
  await page.evaluate(() => window.runFrames(1, 0));
  await page.waitForTimeout(1500);
  for (const { x = 0, y = 0, fire = false, alt = false } of inputs.slice(-DRAWN_TICKS)) {
    const keys = {
      KeyA: x < 0,
      KeyD: x > 0,
      KeyW: y < 0,
      KeyS: y > 0,
      Space: fire,
      KeyX: alt,
    };
    for (const [key, down] of Object.entries(keys)) await page.keyboard[down ? 'down' : 'up'](key);
    await page.evaluate(() => window.runFrames(1, 1000 / 60));
  }
  return page;
}

const countOf = ({ entities }: RunState, kind: string): number =>
  entities.filter((entity) => entity.kind === kind).length;

const isEvolved = ({ entities }: RunState): boolean => Boolean(entities[0].evolutions);

/** Whether nothing of these kinds is within `room` of an entity, so that it can be made out. */
const isClearOf = ({ entities }: RunState, at: EntityState, kinds: RegExp, room: number): boolean =>
  entities.every(({ kind, x, y }) => !kinds.test(kind) || Math.hypot(x - at.x, y - at.y) > room);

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
    return botsMoment('asteroids-overdrive', (now) => {
      const pulsar = now.entities.find(({ kind }) => kind === 'pulsar');
      if (!pulsar || !isEvolved(now) || Math.abs(pulsar.x - 640) > 250) return false;
      return (
        countOf(now, 'pulse') >= 14 &&
        countOf(now, 'pulsarShard') >= 2 &&
        isClearOf(now, pulsar, /asteroid|boulder|player/, 170) &&
        isClearOf(now, now.entities[0], /asteroid|boulder|pulsar/, 100)
      );
    });
  },

  async 'jump-overdrive'() {
    return botsMoment('jump-overdrive', (now) => {
      const claws = now.entities.filter(({ kind }) => kind === 'krakenClaw');
      if (claws.length < 2 || !isEvolved(now)) return false;
      const fallen = now.entities.filter(
        ({ kind, y }) => kind === 'inkDrop' && y > claws[0].y + 130,
      );
      const [fox] = now.entities;
      const isOffTheEdges = Math.abs(fox.x - 211) < 150;
      return fallen.length >= 2 && isOffTheEdges && isClearOf(now, fox, /kraken|inkDrop/, 90);
    });
  },

  async 'space-overdrive'() {
    // Stages 3 and 5 have no boss, and these evolutions are the largest.
    return botsMoment(
      'space-overdrive',
      ({ stats, entities }) =>
        [3, 5].includes(Number(stats.stage)) &&
        Number(stats.locks) >= 3 &&
        /vortex|chainReaction|phoenix|aegis/.test(String(entities[0].evolutions)),
    );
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

  // Last, so that what a win unlocks is in no other picture.
  async route() {
    const { seed, inputs } = searchSeeds(
      'voyage',
      ({ status, stats }) => status === 'over' && stats.won === true,
    );
    const page = await startRun('voyage', { seed });
    // The later legs are downloaded from the run's third second on, while frames pass.
    await skipThrough(page, inputs.slice(0, 300));
    for (let i = 0; i < 20; i++) {
      await page.evaluate(() => window.runFrames(1, 0));
      await page.waitForTimeout(500);
    }
    await skipThrough(page, inputs);
    const isOver = (): boolean =>
      window.arcade.screen === 'game-over' || (window.runFrames(1, 100), false);
    await page.waitForFunction(isOver, undefined, { polling: 1, timeout: 120_000 });
    await page.evaluate(() => window.runFrames(30, 100));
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
