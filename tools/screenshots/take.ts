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
import { HALF_KEYS } from '#input/actions';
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

async function openGame(page: Page, url: string, parameters: object): Promise<void> {
  await page.addInitScript(TSX_HELPER);
  await page.addInitScript(installFrameDriver, 0);
  const query = Object.entries(parameters).map((pair) => pair.join('='));
  await page.goto(`${url}?${query.join('&')}`);
}

async function waitForPlay(page: Page): Promise<void> {
  const isPlaying = (): boolean =>
    window.arcade.screen === 'play' || (window.runFrames(1, 100), false);
  await page.waitForFunction(isPlaying, undefined, { polling: 1, timeout: 120_000 });
}

async function startRun(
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
function searchSeeds(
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
async function playOut(page: Page, inputs: Input[][], keysBySeat: typeof HALF_KEYS): Promise<void> {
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
async function botsMoment(game: string, wanted: Wanted): Promise<Page> {
  const { seed, inputs } = searchSeeds(game, wanted);
  // In a context of its own, or Home would offer to continue the run.
  const owner = await browser.newContext({ viewport });
  await owner.addInitScript(HIGH_QUALITY);
  const page = await startRun(game, { seed }, site.url, owner);
  await playOut(page, inputs, [{ ...HALF_KEYS[0], fire: ['Space'], alt: ['KeyX'] }]);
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

  async 'two-players'() {
    const options = { players: 2, pilot2: 'owl' } as const;
    const isCallForHelp = (now: RunState): boolean => {
      const beacon = now.entities.find(({ kind, seat }) => kind === 'beacon' && seat === 0);
      if (!beacon || now.tick < Number(beacon.readyAt) + 15 || beacon.y < 290) return false;
      const crowd = /asteroid|boulder|worm|warden/;
      return [beacon, now.entities[1]].every((one) => isClearOf(now, one, crowd, 95));
    };
    const { seed, inputs } = searchSeeds('asteroids-overdrive', isCallForHelp, options);
    const page = await (await browser.newContext({ viewport })).newPage();
    await openGame(page, site.url, { game: 'asteroids-overdrive', seed, ...options });
    await page.locator('.launch .primary').dispatchEvent('click');
    for (const key of ['KeyW', 'ArrowUp']) await page.keyboard.press(key);
    await waitForPlay(page);
    await playOut(page, inputs, HALF_KEYS);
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
