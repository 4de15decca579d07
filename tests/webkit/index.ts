// WebKit is Safari's engine. It checks the pinned runs, and plays the production build.
import { deepEqual, doesNotMatch, equal, match, ok } from 'node:assert/strict';
import { playReplay, replayToLink } from '#index';
import { serveTemporarySite } from '#tools/temporary-site';
import { recordedReplays } from '../replays/pins.ts';
import { check, checkPins } from '../replays/in-browser.ts';
import { SEVEN_GAMES } from '#tools/support/seven-games';
import { checkSheets } from '../view/sheets-in-browser.ts';
import { launchWebKit } from './driver.ts';
import { webKitPlayer } from './player.ts';

/** Runs in the page. It paints a frame, and counts the colours in it. */
function countColours() {
  window.paintFrame();
  const source = document.querySelector('#canvas-host canvas');
  const context = new OffscreenCanvas(source.width, source.height).getContext('2d');
  context.drawImage(source, 0, 0);
  const { data } = context.getImageData(0, 0, source.width, source.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** Runs in the page. It says which of its runs the database has, or that it has hung. */
function storedRuns() {
  return new Promise((done) => {
    setTimeout(done, 20_000, 'no answer');
    const opening = indexedDB.open('liftoff-arcade');
    opening.onsuccess = () => {
      const reading = opening.result.transaction('runs').objectStore('runs').getAll();
      reading.onsuccess = () => done(reading.result.map(({ result }) => result));
      opening.result.close();
    };
  });
}

const page = await launchWebKit();
const site = await serveTemporarySite().catch((error) =>
  page.close().then(() => Promise.reject(error)),
);
const player = webKitPlayer(page, site.url);
const isInboxEmpty = () => !Object.keys(localStorage).some((key) => key.includes('/inbox/'));

async function expectInDatabase(fields) {
  await player.until(isInboxEmpty);
  const runs = await page.evaluate(storedRuns);
  const isIt = (run) => Object.entries(fields).every(([name, value]) => run[name] === value);
  ok(Array.isArray(runs) && runs.some(isIt), `The database has ${JSON.stringify(runs)}.`);
  doesNotMatch(await player.text(), /database/);
}

try {
  console.log(page.version);
  const inPage = { addScript: page.runScript, evaluate: page.evaluate };
  await checkPins(inPage);
  await check('pictures in sheets', () => checkSheets(inPage));

  // The menus' animations would take most of the time.
  await page.goto(`${site.url}liftoff-arcade-LICENSE.txt`);
  await page.evaluate(() =>
    localStorage.setItem('liftoff-arcade/setting/motion', '{"version":1,"data":"reduced"}'),
  );

  for (const game of SEVEN_GAMES) {
    await check(`${game} starts, draws, saves, and continues after a reload`, async () => {
      await player.visit(`?game=${game}&seed=7`);
      await player.playTo(120);
      ok((await page.evaluate(countColours)) > 50, 'The canvas is blank.');
      await page.press('Escape');
      await player.reaches('pause');
      const paused = await player.hash();
      const replay = await page.evaluate(() => window.arcade.run.replay());
      equal(playReplay(replay).hash(), paused, 'Node plays it differently.');
      await player.reload();
      await player.choose('.waiting button', 'pause');
      equal(await player.hash(), paused);
      await expectInDatabase({ game, ticks: JSON.parse(replay).ticks });
    });

    await check(`${game} opens a link`, async () => {
      const { text } = recordedReplays().find(({ name }) => name === `${game}-v1.json`);
      const link = await replayToLink(text, `${site.url}?from=${game}`, 'Zoë 🦊');
      await player.visit(link.slice(site.url.length), 'challenge');
      match(await player.text(), /Zoë 🦊.*Score checked/s);
    });
  }

  await check('a page that is left in mid-run does not hold up the database', async () => {
    await player.visit('?game=jump&seed=8');
    await player.playTo(60);
    // WebKit freezes it for the Back button, just as it saves.
    await player.visit('?game=asteroids&seed=8');
    await expectInDatabase({ game: 'jump', seed: 8 });
  });

  await check('a finished run outlasts a reload, with its replay', async () => {
    await player.visit('?game=asteroids&seed=9');
    await player.playTo(5);
    await page.evaluate(() => {
      while (window.arcade.run.state().status !== 'over') window.arcade.run.step();
    });
    await player.reaches('game-over');
    const { tick, stats } = await page.evaluate(() => window.arcade.run.state());
    await player.reload();
    await expectInDatabase({ seed: 9, ticks: tick, unfinished: undefined });
    await player.choose('[aria-label="Watch replay of number 1"]', 'replay');
    const seek = () => Number(document.querySelector('[aria-label=Seek]').max);
    deepEqual([await page.evaluate(seek), stats.score > 0], [tick, true]);
  });
} finally {
  await page.close();
  site.close();
}
