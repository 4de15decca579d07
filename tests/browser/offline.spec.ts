import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { listen } from '../../src/cli/listen.ts';
import { packageRoot } from '../../src/cli/package-info.ts';
import { createSiteServer } from '../../src/cli/site-server.ts';
import { launchOptions } from '../../src/tooling/browser.ts';
import { challengeFor, openChallenge, shareRun } from './support/challenges.ts';
import { expect, test as base } from './support/fixture.ts';
import { refuseOtherOrigins } from './support/requests.ts';
import { anotherPlayer } from './support/tabs.ts';

let folder;

// oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
async function buildVersions({}, use) {
  folder = mkdtempSync(join(tmpdir(), 'liftoff-offline-'));
  for (const version of ['old', 'new']) {
    // The versions share no script, so a tab can't get by with the other's chunks.
    const name = `assets/${version}-[name]-[hash].js`;
    const rolldownOptions = { output: { entryFileNames: name, chunkFileNames: name } };
    const outDir = join(folder, version);
    await build({ root: packageRoot, logLevel: 'error', build: { outDir, rolldownOptions } });
  }
  await use();
  rmSync(folder, { recursive: true, force: true });
}

function publish(version) {
  const site = join(folder, 'served/arcade');
  rmSync(site, { recursive: true, force: true });
  cpSync(join(folder, version), site, { recursive: true });
}

const test = base.extend({
  serviceWorkers: 'allow',
  hasAudio: true,
  isFirstVisit: true,
  builds: [buildVersions, { scope: 'worker', auto: true }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  server: async ({}, use) => {
    publish('old');
    const server = createSiteServer(join(folder, 'served'));
    refuseOtherOrigins(server);
    const url = `${await listen(server, 0)}arcade/`;
    const stop = () => server.close().closeAllConnections();
    await use({ url, stop });
    stop();
  },
  baseURL: ({ server }, use) => use(server.url),
});

// In one worker, which builds the two versions once.
test.describe.configure({ mode: 'default' });

const until = (page, look) => expect.poll(() => page.evaluate(look).catch(() => 'reloading'));
const version = () => /(old|new)-/.exec(document.querySelector('script[src]').src)[1];
const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function install(player) {
  await player.visit('', 'home');
  await until(player.page, () => navigator.serviceWorker.controller?.state).toBe('activated');
}

/** Waits for more of the page's timers than an update needs in order to act. */
const letTimersRun = (page) => page.evaluate(() => new Promise((done) => setTimeout(done, 1200)));

async function leaveRun(player) {
  await player.lose();
  await player.seconds(2);
  await player.page.keyboard.press('Escape');
}

function cachedScripts() {
  return caches.keys().then(async ([name]) => {
    const requests = await (await caches.open(name)).keys();
    return requests.flatMap(({ url }) => /(?:old|new)-[^/]*\.js$/.exec(url) ?? []).toSorted();
  });
}

test('Chromium can install it, and each icon has its stated size', async ({ server }) => {
  // A private window can never install, so this needs a profile.
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), launchOptions());
  try {
    const page = await context.newPage();
    await page.goto(server.url);
    const devtools = await context.newCDPSession(page);
    const { errors, url, data, manifest } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ scope: server.url, startUrl: server.url });
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({
      installabilityErrors: [],
    });
    const { icons } = JSON.parse(data);
    expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
    const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
    for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
      const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
  } finally {
    await context.close();
  }
});

test('every game plays offline after one visit to Home', async ({ page, player, server }) => {
  await install(player);
  server.stop();
  for (const game of [
    'space',
    'jump',
    'asteroids',
    'space-overdrive',
    'jump-overdrive',
    'asteroids-overdrive',
  ]) {
    await player.visit(`?game=${game}&seed=1`);
    await player.start();
    await player.frames(5);
    expect((await player.state()).tick).toBeGreaterThan(0);
  }
  await expect(page.locator('.sky img')).toBeVisible();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  const files = readdirSync(join(folder, 'old/assets'));
  const fetchAll = (names) =>
    Promise.all(names.map(async (name) => (await fetch(`assets/${name}`)).status));
  expect(await page.evaluate(fetchAll, files)).toEqual(files.map(() => 200));
});

test('a challenge opens offline, and is sent back', async ({ page, player, server }) => {
  await install(player);
  server.stop();
  const { link, score } = await challengeFor(`${server.url}?utm_source=chat`, 'voyage');
  await openChallenge(player, link);
  await expect(page.getByRole('heading', { name: `Beat ${score}` })).toBeVisible();
  await expect(page.getByText('Score checked')).toBeVisible();
  await player.click('Take the challenge', 'play');
  await player.lose();
  await openChallenge(player, await shareRun(player, 'Send it back', 'Ana'));
  await expect(page.getByText('Ana challenges you')).toBeVisible();
});

test('an update waits for the run, lands, and drops the old files', async ({ page, player }) => {
  await install(player);
  await player.visit('?game=space&seed=1');
  await player.start();
  publish('new');
  await until(page, async () => {
    document.dispatchEvent(new Event('visibilitychange'));
    return (await navigator.serviceWorker.ready).waiting?.state;
  }).toBe('installed');
  await letTimersRun(page);
  expect([await player.screen(), await page.evaluate(version)]).toEqual(['play', 'old']);

  await leaveRun(player);
  await until(page, version).toBe('new');
  const scripts = readdirSync(join(folder, 'new/assets')).filter((name) => name.endsWith('.js'));
  await until(page, cachedScripts).toEqual(scripts.toSorted());
});

test("a run outlives another tab's update, then follows it", async ({ page, player, context }) => {
  await install(player);
  const other = await anotherPlayer(context);
  await other.visit('', 'home');
  await page.bringToFront();
  await player.visit('?game=space&seed=1');
  await player.start();

  publish('new');
  await comeBack(other.page);
  await until(other.page, version).toBe('new');
  await letTimersRun(page);
  expect([await player.screen(), await page.evaluate(version)]).toEqual(['play', 'old']);
  // The server has lost these, and the run has not yet asked for all of them.
  const chunks = readdirSync(join(folder, 'old/assets')).filter((name) => name.endsWith('.js'));
  await page.evaluate((all) => Promise.all(all.map((name) => import(`./assets/${name}`))), chunks);

  await leaveRun(player);
  await until(page, version).toBe('new');
});

test('it plays where there are no service workers', async ({ page, player }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await player.visit('?game=space');
  await letTimersRun(page);
  await player.start();
  await player.frames(5);
  expect((await player.state()).tick).toBeGreaterThan(0);
});
