import { WIN } from '#tools/support/voyage-win';
import { evaluateInBulk } from '#tools/support/bulk';
import { expect, test } from './support/fixture.ts';

const GAMES = [
  'Asteroids',
  'Doodle Jump',
  'Space Game',
  'Asteroids Overdrive',
  'Doodle Jump Overdrive',
  'Space Game Overdrive',
];
/** Code that is compiled late, and the top tens filling up, take some of this. */
const HEAP_SLACK_BYTES = 2_000_000;

/** Runs in the page. Counts the WebGL objects that have been made and not deleted. */
function countWebGLObjects() {
  window.liveObjects = {};
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const type of ['Texture', 'Buffer', 'Framebuffer', 'Renderbuffer', 'Program']) {
      const live = (window.liveObjects[type] ??= new Set());
      const [create, remove] = [prototype[`create${type}`], prototype[`delete${type}`]];
      prototype[`create${type}`] = function () {
        const object = create.call(this);
        live.add(object);
        return object;
      };
      prototype[`delete${type}`] = function (object) {
        live.delete(object);
        remove.call(this, object);
      };
    }
  }
}

/** Runs in the page. A transaction that is under way holds listeners of its own. */
function countTransactions() {
  window.openTransactions = 0;
  const open = Reflect.get(IDBDatabase.prototype, 'transaction');
  IDBDatabase.prototype.transaction = function (...parameters) {
    const transaction = open.apply(this, parameters);
    window.openTransactions++;
    // The next write of a queue begins before this timer is due.
    transaction.oncomplete = () => setTimeout(() => window.openTransactions--, 50);
    return transaction;
  };
}

const settled = (page) => expect.poll(() => page.evaluate(() => window.openTransactions)).toBe(0);

/** Runs in the page, as a click from outside would leave a handle to its button on the heap. */
async function playAndRestart(title) {
  const press = (name) =>
    [...document.querySelectorAll('#screen button')]
      .find((button) => (button.ariaLabel ?? (button.name || button.textContent)) === name)
      .click();
  const playAndPause = async () => {
    while (!['splash', 'play'].includes(window.arcade.screen)) {
      if (window.arcade.screen === 'how-to') document.querySelector('[data-default]').click();
      window.runFrames(1, 0);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    window.runFrames(2, 1000 / 60);
    press('Pause');
  };
  press(title);
  if (window.arcade.screen === 'landing') press('Play game!');
  await playAndPause();
  press('Restart');
  await playAndPause();
  press('Quit');
  press('Home');
  window.runFrames(1, 0);
}

// The counters are the process's, so it must hold nothing from other tests.
test.use({
  viewport: { width: 320, height: 240 },
  hasAudio: true,
  isPainted: true,
  isFirstVisit: true,
});

/** Runs in the page. Plays a whole win, and draws each leg, each hand-over and the ending. */
async function playVoyage({ inputs, legs }) {
  const press = (name) =>
    [...document.querySelectorAll('#screen button')]
      .find((button) => button.textContent.includes(name))
      .click();
  const until = async (isDone) => {
    for (window.runFrames(1, 0); !isDone(); window.runFrames(1, 0))
      await new Promise((resolve) => setTimeout(resolve, 10));
  };
  press('Play Voyage');
  await until(() => window.arcade.screen === 'play');
  const { run } = window.arcade;
  const views = new Set();
  for (const start of legs) {
    for (let tick = run.state().tick; tick < start - 1; tick++) run.step(inputs[tick]);
    const leaving = document.body.dataset.game;
    // It is the loop that takes the first step of a leg, once that has been downloaded.
    await until(() => document.body.dataset.game !== leaving || window.runFrames(1, 1000 / 60));
    views.add(document.body.dataset.game);
  }
  for (let tick = run.state().tick; tick < inputs.length; tick++) run.step(inputs[tick]);
  await until(() => window.arcade.screen === 'game-over');
  const { won } = run.state().stats;
  window.runFrames(5, 100);
  press('Home');
  window.runFrames(1, 0);
  return won && views.size === legs.length;
}

/** Plays `warmUps` times and then `rounds` more, which must leave nothing behind. */
async function expectLevel({ page, player }, query, play, warmUps, rounds) {
  await page.addInitScript(countWebGLObjects);
  await page.addInitScript(countTransactions);
  await player.visit(query, 'home');
  const devtools = await page.context().newCDPSession(page);
  const countAfter = async (times) => {
    for (let i = 0; i < times; i++) await play(i);
    await page.screenshot();
    await settled(page);
    await devtools.send('HeapProfiler.collectGarbage');
    await devtools.send('HeapProfiler.collectGarbage');
    // The counters' own total of nodes takes in every SVG that the browser happens to have cached.
    const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    await devtools.send('DOM.enable');
    const { detachedNodes } = await devtools.send('DOM.getDetachedDomNodes');
    await devtools.send('DOM.disable');
    const attached = await page.evaluate(() => document.querySelectorAll('*').length);
    const nodes = { attached, detachedTrees: detachedNodes.length };
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const objects = await page.evaluate(() =>
      Object.entries(window.liveObjects).map(([type, live]) => [type, live.size]),
    );
    return { nodes, jsEventListeners, usedSize, ...Object.fromEntries(objects) };
  };

  const { usedSize: heapBefore, ...before } = await countAfter(warmUps);
  const { usedSize: heapAfter, ...after } = await countAfter(rounds);
  expect(before.Texture).toBeGreaterThan(0);
  expect(after).toEqual(before);
  expect(heapAfter - heapBefore).toBeLessThan(HEAP_SLACK_BYTES);
}

test('sixty restarts and game switches leave nothing behind', async ({ page, player }) => {
  // Each is a switch and a restart.
  const play = (i) => page.evaluate(playAndRestart, GAMES[i % GAMES.length]);
  await expectLevel({ page, player }, '?seed=3', play, 2 * GAMES.length, 5 * GAMES.length);
});

test('twenty Voyages leave listeners, textures and the heap level', async ({ page, player }) => {
  test.slow();
  const { inputs, legs, seed } = WIN;
  const play = async () =>
    expect(await evaluateInBulk(page, playVoyage, { inputs, legs })).toBe(true);
  await expectLevel({ page, player }, `?seed=${seed}&for=voyage`, play, 3, 20);
});
