import type { Browser, BrowserContext, CDPSession, Page } from '@playwright/test';
import { reportRequests } from '#tools/support/page-setup';

/** Has `note` hear of every call of a method, with its result. */
function watch(owner, name: string, note: (result, ...parameters) => void): void {
  const call = owner[name].bind(owner);
  owner[name] = (...parameters) => {
    const result = call(...parameters);
    note(result, ...parameters);
    return result;
  };
}

/**
 * A tab, in a browser of its own, that serves one test after another. Each loads the arcade afresh,
 * but finds its scripts compiled and its pictures decoded, which halves the work of a visit.
 */
export class KeptTab {
  private readonly undo: (() => unknown)[] = [];
  private readonly held = new Set<string>();

  static async open(browser: Browser): Promise<KeptTab> {
    const context = await browser.newContext();
    const page = await context.newPage();
    return new KeptTab(context, page, await context.newCDPSession(page));
  }

  private constructor(
    readonly context: BrowserContext,
    readonly page: Page,
    private readonly devtools: CDPSession,
  ) {
    const later = (step) => this.undo.push(step);
    for (const name of ['addInitScript', 'exposeFunction'])
      watch(page, name, (added) => later(async () => (await added).dispose()));
    watch(page, 'on', (_, event, listener) => later(() => page.off(event, listener)));
    // A route works only on requests that are reported.
    watch(page, 'route', () => {
      const reporting = reportRequests(page, true);
      later(() => reporting.then(() => page.unrouteAll({ behavior: 'ignoreErrors' })));
    });
    watch(page.keyboard, 'down', (_, key) => this.held.add(key));
    watch(context, 'newCDPSession', (session) => later(async () => (await session).detach()));
  }

  /** Takes back what a test did to the tab, and all that was stored. `setUp` resets the rest. */
  async clear(): Promise<void> {
    const { context, page, devtools } = this;
    for (const step of this.undo.splice(0)) await step();
    for (const other of context.pages()) if (other !== page) await other.close();
    await page.bringToFront();
    // Any page of the site's will do, but `about:blank` would end the process that holds the code.
    await page.goto('./liftoff-arcade-LICENSE.txt');
    for (const key of this.held) await page.keyboard.up(key);
    this.held.clear();
    await page.mouse.move(-1, -1);
    await context.clearPermissions();
    await devtools.send('Runtime.evaluate', { expression: 'sessionStorage.clear()' });
    const { origin } = new URL(page.url());
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await devtools.send('Page.resetNavigationHistory');
  }
}
