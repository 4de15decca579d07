// Retakes the pictures in docs/images from the production build, with the bot at the controls.
import { join } from 'node:path';
import { type Page } from '@playwright/test';
import { packageRoot } from '#cli/package-info';
import { createBot, createRun, replayToLink, type EntityState, type RunState } from '#index';
import { HALF_KEYS } from '#input/actions';
import { liftoffArcade } from '#vite/index';
import firefly from '../../starter/game/sim/game.ts';
import { serveTemporarySite } from '../temporary-site.ts';
import { botPlaysUntil, botSkipsTo, skipThrough } from '../support/browser-bot.ts';
import { HIGH_QUALITY } from '../support/frames.ts';

import {
  botsMoment,
  browser,
  context,
  openGame,
  playOut,
  press,
  save,
  searchSeeds,
  site,
  startRun,
  viewport,
  waitForPlay,
} from './driving.ts';

const countOf = ({ entities }: RunState, kind: string): number =>
  entities.filter((entity) => entity.kind === kind).length;

const isEvolved = ({ entities }: RunState): boolean => Boolean(entities[0].evolutions);

/** Whether nothing of these kinds is within `room` of an entity, so that it can be made out. */
const isClearOf = ({ entities }: RunState, at: EntityState, kinds: RegExp, room: number): boolean =>
  entities.every(({ kind, x, y }) => !kinds.test(kind) || Math.hypot(x - at.x, y - at.y) > room);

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

  async rivals() {
    const page = await (await browser.newContext({ viewport })).newPage();
    await openGame(page, site.url, {});
    await press(page, "Play today's");
    await waitForPlay(page);
    const text = await page.evaluate(
      () => (window.arcade.run!.step(), window.arcade.run!.replay()),
    );
    const { seed, options } = JSON.parse(text);
    const linkOf = (skill: 'novice' | 'expert'): Promise<string> => {
      const [run, bot] = [
        createRun('voyage', { ...options, seed }),
        createBot('voyage', seed, skill),
      ];
      while (run.state().tick < (skill === 'expert' ? 3000 : 1500)) run.step(bot(run.state()));
      return replayToLink(run.replay(), site.url, `The ${skill} bot`);
    };
    const [run, bot] = [createRun('voyage', { ...options, seed }), createBot('voyage', seed)];
    run.step();
    const inputs = Array.from({ length: 2200 }, () => {
      const input = { ...bot(run.state()) };
      run.step(input);
      return [input];
    });
    await skipThrough(page, inputs);
    await page.keyboard.press('Escape');
    for (const name of ['Quit', 'Home', 'Open']) await press(page, name);
    await page.keyboard.insertText(`${await linkOf('expert')} ${await linkOf('novice')}`);
    await page.keyboard.press('Enter');
    await page.getByText('Rematch').waitFor();
    await page.locator('.notice').waitFor({ state: 'detached' });
    return page;
  },

  async home() {
    for (const game of ['asteroids', 'jump', 'space'].map((id) => `${id}-overdrive`)) {
      const page = await startRun(game, { seed: 1 });
      await botSkipsTo(
        page,
        game,
        { seed: 1 },
        (state) => state.status !== 'playing' || state.tick > 3600,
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
