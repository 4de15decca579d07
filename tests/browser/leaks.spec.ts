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
    // Nobody looks at these frames, and software WebGL is slow to paint them.
    prototype.drawArrays = prototype.drawElements = () => {};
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
      .find((button) => (button.ariaLabel ?? button.textContent).includes(name))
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
  press('Play game!');
  await playAndPause();
  press('Restart');
  await playAndPause();
  press('Quit');
  press('Home');
  window.runFrames(1, 0);
}

test.use({ viewport: { width: 320, height: 240 } });

test('sixty restarts and game switches leave nothing behind', async ({ page, player }) => {
  await page.addInitScript(countWebGLObjects);
  await page.addInitScript(countTransactions);
  await player.visit('?seed=3', 'home');
  const devtools = await page.context().newCDPSession(page);
  const countAfter = async (switches) => {
    for (let i = 0; i < switches; i++) await page.evaluate(playAndRestart, GAMES[i % GAMES.length]);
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

  const { usedSize: heapBefore, ...before } = await countAfter(2 * GAMES.length);
  // Each is a switch and a restart.
  const { usedSize: heapAfter, ...after } = await countAfter(5 * GAMES.length);
  expect(before.Texture).toBeGreaterThan(0);
  expect(after).toEqual(before);
  expect(heapAfter - heapBefore).toBeLessThan(HEAP_SLACK_BYTES);
});
