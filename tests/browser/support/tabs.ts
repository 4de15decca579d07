import { installAudioSpy, removeAudio } from './audio.ts';
import { evaluateInBulk } from './bulk.ts';
import { installFrameDriver } from './frames.ts';
import { Player } from './player.ts';

/** Makes a page silent, and gives the test its frames, unless told otherwise. */
export async function setUp(page, { realTime = false, hasAudio = false } = {}) {
  await page.addInitScript(hasAudio ? installAudioSpy : removeAudio);
  if (realTime) return;
  await page.addInitScript(installFrameDriver);
  // A click waits for its button to stop moving.
  await page.emulateMedia({ reducedMotion: 'reduce' });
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
