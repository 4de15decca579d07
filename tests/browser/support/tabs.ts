import { removeAudio } from './audio.ts';
import { evaluateInBulk } from './bulk.ts';
import { installFrameDriver } from './frames.ts';
import { Player } from './player.ts';

/** A player in another tab of this browser, or given a new context, in another browser. */
export async function anotherPlayer(context) {
  const page = await context.newPage();
  await page.addInitScript(removeAudio);
  await page.addInitScript(installFrameDriver);
  await page.emulateMedia({ reducedMotion: 'reduce' });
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
