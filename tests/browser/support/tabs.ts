import { installAudioSpy, removeAudio } from './audio.ts';
import { evaluateInBulk } from './bulk.ts';
import { installFrameDriver } from './frames.ts';
import { Player } from './player.ts';
import { reportRequests } from './requests.ts';

/** Runs in the page. It is laid out and takes input as ever, and spares a sixth of the work. */
function skipPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets = [sheet];
}

/** Runs in the page. A look for real ones has the browser poll for them until the page goes. */
function hideGamepads() {
  navigator.getGamepads = () => [];
}

/** Attaches what the page shows to the report of a test that has failed. */
export async function pictureFailure(page, info) {
  if (info.status === 'passed') return;
  const path = info.outputPath('failure.png');
  await page.screenshot({ path, style: 'html { opacity: 1 !important }', timeout: 10_000 });
  await info.attach('screenshot', { path });
}

/** By default, the page is silent, unpainted and without gamepads, and the test gives it frames. */
export async function setUp(page, { realTime = false, hasAudio = false, isPainted = false } = {}) {
  await reportRequests(page, false);
  const scripts = [hasAudio ? installAudioSpy : removeAudio];
  if (!realTime) scripts.push(installFrameDriver, hideGamepads);
  if (!realTime && !isPainted) scripts.push(skipPainting);
  await page.addInitScript(scripts.map((script) => `(${String(script)})();`).join('\n'));
  // A click waits for its button to stop moving.
  await page.emulateMedia({ reducedMotion: realTime ? null : 'reduce', forcedColors: null });
}

/** A player in a new tab of this browser. */
export async function anotherPlayer(context) {
  const page = await context.newPage();
  await setUp(page);
  return new Player(page);
}

/** The rows of the database, as another tab would find them. */
export function storedRuns(page) {
  return evaluateInBulk(page, async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open('liftoff-arcade'));
    const store = (name) => database.transaction(name).objectStore(name);
    const rows = await result(store('runs').getAll());
    const replays = new Set(await result(store('replays').getAllKeys()));
    database.close();
    return rows.map((row) => ({ ...row.result, hasReplay: replays.has(row.result.id) }));
  });
}
