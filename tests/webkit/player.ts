import { setTimeout as sleep } from 'node:timers/promises';
import { installFrameDriver, TSX_HELPER } from '#tools/support/frames';

const MAX_WAIT_MS = 90_000;

/** What a person does at the arcade, in WebKit. */
export function webKitPlayer(page, site) {
  /** Waits until `test`, which runs in the page, gives a true value. Each try lets `ms` of play pass. */
  async function until(test, { value, ms = 0 } = {}) {
    for (const end = Date.now() + MAX_WAIT_MS; Date.now() < end; await sleep(50)) {
      const fault = await page.evaluate((frameMs) => {
        window.runFrames?.(frameMs > 0 ? 5 : 1, frameMs / 5);
        return document.querySelector('#fault[open] p')?.textContent;
      }, ms);
      if (fault) throw new Error(`The fault dialog says: ${fault}`);
      if (await page.evaluate(test, value)) return;
    }
    throw new Error(`Waited in vain for ${String(test)}. The page says: ${await text()}`);
  }
  const text = () => page.evaluate(() => document.body.innerText);
  const reaches = (...screens) =>
    until((names) => names.includes(window.arcade?.screen), { value: screens });

  /** Software WebGL is too slow to play in, so from here on time passes only when it is asked to. */
  async function arrive(screen) {
    await reaches(screen);
    await page.runScript(`${TSX_HELPER}; (${String(installFrameDriver)})(performance.now())`);
    // With no window manager the page never has the focus, and a run would start paused.
    await page.runScript('document.hasFocus = () => true');
  }

  return {
    until,
    reaches,
    text,
    visit: (query, screen = 'landing') => page.goto(site + query).then(() => arrive(screen)),
    reload: (screen = 'landing') => page.reload().then(() => arrive(screen)),
    hash: () => page.evaluate(() => window.arcade.run.hash()),
    /** Presses the button that `selector` finds, by keyboard. */
    async choose(selector, ...screens) {
      await until((found) => document.querySelector(found), { value: selector });
      await page.evaluate((found) => document.querySelector(found).focus(), selector);
      await page.press('Enter');
      await reaches(...screens);
    },
    /** From a landing page, plays a new run until this tick. */
    async playTo(tick) {
      await this.choose(':is(.launch, .starts) > .button', 'how-to', 'splash', 'play');
      if (await page.evaluate(() => window.arcade.screen === 'how-to')) await page.press('Enter');
      const isThere = (wanted) => window.arcade.run?.state().tick >= wanted;
      await until(isThere, { value: tick, ms: 500 });
    },
  };
}
