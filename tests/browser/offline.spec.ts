import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { listen } from '#cli/listen';
import { packageRoot } from '#cli/package-info';
import { createSiteServer } from '#cli/site-server';
import { launchOptions } from '#tools/browser';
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
    // Only the new one is built for a public address.
    if (version === 'new') process.env.ARCADE_URL = 'https://example.org/arcade';
    const [output, worker] = [{ outDir, rolldownOptions }, { rolldownOptions }];
    await build({ root: packageRoot, logLevel: 'error', build: output, worker });
  }
  delete process.env.ARCADE_URL;
  await use();
  rmSync(folder, { recursive: true, force: true });
}

const built = (version, name) => readFileSync(join(folder, version, name), 'utf8');
const scriptOf = (version, name) =>
  `assets/${readdirSync(join(folder, version, 'assets')).find((file) => file.startsWith(`${version}-${name}-`))}`;
const entryOf = (version) => /assets\/[^"]+\.js/.exec(built(version, 'index.html'))[0];
const served = (name) => join(folder, 'served/arcade', name);
const serve = (name, body) => writeFileSync(served(name), body);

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

/** Has the browser look for a new worker, and says what became of it. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state))
      await new Promise((done) => worker.addEventListener('statechange', done));
    return worker.state;
  });
}

async function playOffline(player, server, wanted) {
  server.stop();
  await player.visit('?game=jump&seed=1');
  await player.start();
  await player.frames(5);
  expect((await player.state()).tick).toBeGreaterThan(0);
  expect(await player.page.evaluate(version)).toBe(wanted);
}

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
  await expect(player.button('Rematch')).toBeVisible();
  await openChallenge(player, link.replace(/\?.*#/, '%23'));
  await expect(page.locator('.race')).toContainText(score);
});

test('a build with a public address shares that one', async ({ page, player }) => {
  publish('new');
  await player.visit('?game=asteroids&seed=7');
  await player.start();
  await player.lose();
  expect(await shareRun(player, 'Share', 'Ana')).toContain(
    'https://example.org/arcade/#challenge=',
  );
  await expect(page.getByText('A friend can watch it')).toBeVisible();
});

test('an update waits for the run, lands, and drops the old files', async ({ page, player }) => {
  await install(player);
  await player.visit('?game=space&seed=1');
  await player.start();
  publish('new');
  expect(await update(page)).toBe('activated');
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

test.describe('with a host that answers badly,', () => {
  test.use({
    expectedErrors:
      /Failed to load resource|MIME type|Unexpected end|Invalid or unexpected|Unterminated|missing/,
  });

  test('no bad update is taken, and the good one is', async ({ page, player, server }) => {
    await install(player);
    // Where no update reloads the page.
    await player.click('Settings', 'settings');
    const [html, chunk] = [built('new', 'index.html'), scriptOf('new', 'mixer')];
    for (const [fault, spoil] of Object.entries({
      'a stale page': () => serve('index.html', built('old', 'index.html')),
      'a cut page': () => serve('index.html', html.slice(0, html.indexOf('<main>'))),
      'a page in place of a script': () => serve(chunk, html),
      'a cut script': () => serve(chunk, built('new', chunk).slice(0, -9)),
      'a missing script': () => rmSync(served(chunk)),
    })) {
      publish('new');
      spoil();
      expect(await update(page), fault).toBe('redundant');
      // Each fault must be met afresh, with nothing kept from the try before.
      await page.evaluate(async (good) => {
        const cache = await caches.open((await caches.keys())[0]);
        const pages = await cache.keys('index.html', { ignoreSearch: true });
        for (const key of pages.slice(1)) await cache.delete(key);
        await cache.delete(good);
      }, chunk);
    }
    await player.visit('', 'home');
    expect(await page.evaluate(version)).toBe('old');

    publish('new');
    await until(page, () => {
      document.dispatchEvent(new Event('visibilitychange'));
      return document.querySelector('script[src]').src;
    }).toContain('/new-');
    await playOffline(player, server, 'new');
  });

  test('a page with scripts of its own works, online and offline', async ({
    page,
    player,
    server,
  }) => {
    const tags = '<script>window.hostRan = true</script><script src="host.js"></script>';
    serve('host.js', '');
    serve('index.html', built('old', 'index.html').replace('</body>', `${tags}$&`));
    serve('icon-192.png', 'compressed by the host');
    await install(player);
    await playOffline(player, server, 'old');
    expect(await page.evaluate(() => window.hostRan)).toBe(true);
  });

  test('a copy that is damaged or emptied mends itself', async ({ page, player, server }) => {
    await install(player);
    const count = async () => (await (await caches.open((await caches.keys())[0])).keys()).length;
    const whole = await page.evaluate(count);
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const key of await cache.keys()) {
        if (/index/.test(key.url)) await cache.put(key, new Response('<p>Sign in'));
        else await cache.delete(key);
      }
    });
    await player.visit('', 'home');
    await until(page, count).toBe(whole);
    await playOffline(player, server, 'old');
  });

  test('a copy that an earlier worker spoilt is replaced', async ({ page, player, server }) => {
    // It has a page whose scripts are gone, and a wrong body under the name of a good file.
    serve(
      'service-worker.js',
      `const stored = caches.open('workbox-precache-v2-' + registration.scope);
      oninstall = (event) => event.waitUntil(stored.then((cache) => Promise.all([
        cache.add('index.html'), cache.put('${entryOf('new')}', new Response('<p>Sign in')),
      ])));
      onactivate = (event) => event.waitUntil(clients.claim());
      onfetch = (event) => event.request.mode === 'navigate' && event.respondWith(caches.match('index.html'));`,
    );
    await install(player);
    const spoilt = readFileSync(served('service-worker.js'));
    publish('new');
    serve('service-worker.js', spoilt);
    await page.reload();
    await expect(page.getByRole('alertdialog')).toContainText('could not be downloaded');

    publish('new');
    expect(await update(page)).toBe('activated');
    await player.click('Try again', 'home');
    await playOffline(player, server, 'new');
  });

  test('a cut script that the browser kept is fetched again', async ({ page }) => {
    const entry = entryOf('old');
    const host = createSiteServer(join(folder, 'served'), { isCached: true });
    const other = await anotherPlayer(page.context());
    try {
      serve(entry, built('old', entry).slice(0, 5000));
      await other.page.goto(`${await listen(host, 0)}arcade/`);
      await expect(other.page.getByRole('alertdialog')).toContainText('arrived damaged');
      serve(entry, built('old', entry));
      await expect(async () => {
        await other.page.reload();
        expect(await other.screen()).toBeDefined();
      }).toPass({ timeout: 60_000 });
    } finally {
      host.close().closeAllConnections();
    }
  });
});

test('it plays where there are no service workers', async ({ page, player }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await player.visit('?game=space');
  await letTimersRun(page);
  await player.start();
  await player.frames(5);
  expect((await player.state()).tick).toBeGreaterThan(0);
});
