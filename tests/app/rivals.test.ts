import { afterEach, expect, test, vi } from 'vitest';
import { prepareLink } from '#app/links';
import { writeLink } from '#links/challenge';
import { exportData, importData } from '#storage/backup';
import { MOST_LINKS, MOST_RUNS } from '#storage/rival-store';
import { expertPlays, openArcade } from '../support/arcade.ts';
import { SITE } from '../support/links.ts';
import { botRun } from '../support/runs.ts';
import { memoryStorage, newBrowser } from '../support/storage.ts';

afterEach(() => vi.unstubAllGlobals());

const COURSE = { game: 'jump', rulesVersion: 1, seed: 4, options: {} };

const linkOf = (name, ticks, { seed = 4, ...settings } = {}) =>
  writeLink(JSON.parse(botRun('jump', { seed }, ticks).replay()), SITE, name, settings).link;

async function open({ arcade }, text, progress = { fraction: 0, isCancelled: false }) {
  (await prepareLink(arcade, text, progress))();
  await arcade.data.records.refresh();
}

async function play(tab, ticks, seed = 4) {
  const session = tab.start('jump', { seed });
  expertPlays(session, ({ tick }) => tick >= ticks);
  tab.data.scores.finish(session);
  await tab.data.records.refresh();
  return session;
}

const namesIn = ({ data }) => data.rivals.tableOf(COURSE).map(({ name = 'own' }) => name);

test("a table has each name's best and every unnamed run, and a link opened twice counts once", async () => {
  const tab = await openArcade();
  await play(tab, 600);
  const links = [linkOf('Ana', 300), linkOf('Ana', 1500), linkOf('', 200), linkOf('', 1000)];
  for (const text of [links.join('\n'), links[1]]) await open(tab, text);
  expect(namesIn(tab)).toEqual(['Ana', '', 'own', '']);
  expect(tab.data.rivals.tallies()[0]).toEqual({ name: 'Ana', wins: 0, losses: 1, draws: 0 });

  await play(tab, 2500);
  expect(tab.data.rivals.tallies()[0]).toMatchObject({ wins: 1, losses: 0 });
});

test("no link changes the player's own results, whatever it says that it answers", async () => {
  const tab = await openArcade();
  await play(tab, 600);
  const before = tab.data.records.current();
  await open(tab, linkOf('You', 1500, { answers: 999_999 }));
  expect(tab.data.records.current()).toEqual(before);
  expect(tab.data.rivals.tableOf(COURSE)[1].score).toBe(before[0].stats.score);
});

test("the player's own link makes no rival, and nor does an unchecked link", async () => {
  const tab = await openArcade();
  tab.data.settings.set('name', 'Me');
  const { simulation } = await play(tab, 600);
  await open(tab, writeLink(JSON.parse(simulation.run.replay()), SITE, 'Me').link);
  await open(tab, linkOf('Ana', 900, { isShort: true }));
  expect([namesIn(tab), tab.data.rivals.hasAny]).toEqual([['own'], false]);
});

test('a score that has left the top ten still stands against a rival, and can be watched', async () => {
  const browser = newBrowser();
  const tab = await openArcade(browser);
  await open(tab, linkOf('Ana', 200));
  const { simulation } = await play(tab, 500);
  for (let seed = 10; seed < 20; seed++) await play(tab, 1500, seed);

  const { rivals, records } = (await openArcade(browser)).data;
  expect(records.bestOnSeed(COURSE, 4)).toBeUndefined();
  const [own] = rivals.tableOf(COURSE);
  expect(await rivals.sourceOf(own)()).toMatchObject({ score: simulation.world.stats.score });
});

test('renaming to a known name joins the two, and an export carries it all', async () => {
  const tab = await openArcade();
  await open(tab, `${linkOf('ana', 300)} ${linkOf('Ana', 900)} ${linkOf('__proto__', 600)}`);
  tab.data.rivalStore.rename('ana', 'Ana');
  const { text } = await exportData(tab.data);

  const other = await openArcade();
  for (let i = 0; i < 2; i++) await importData(other.data, text);
  await open(other, linkOf('ana', 1500));
  expect(namesIn(other)).toEqual(['Ana', '__proto__']);
  expect(other.data.rivalStore.runs).toHaveLength(4);
  other.data.rivalStore.forget('Ana');
  expect(namesIn(other)).toEqual(['__proto__']);
});

const storedRuns = (count, link) =>
  Array.from({ length: count }, (_, i) => ({
    ...COURSE,
    id: `r${i}`,
    seed: i,
    date: i,
    score: 1,
    name: 'Ana',
    link,
  }));

test('the latest 1,000 runs are kept, and the latest 100 with their links', async () => {
  const browser = newBrowser();
  (await openArcade(browser)).data.rivalStore.add({ runs: storedRuns(MOST_RUNS + 5, 'link') });
  const { rivalStore } = (await openArcade(browser)).data;
  expect([rivalStore.runs.length, rivalStore.runs.at(-1).id]).toEqual([1000, 'r5']);
  expect(rivalStore.runs.findIndex(({ id }) => !rivalStore.linkOf(id))).toBe(MOST_LINKS);
});

test("rivals' links give way when the player's own data needs the room", async () => {
  const browser = newBrowser({ storage: memoryStorage(20_000) });
  const tab = await openArcade(browser);
  tab.data.rivalStore.add({ runs: storedRuns(30, 'x'.repeat(1000)) });
  tab.data.settings.set('keyLabels', { KeyA: 'y'.repeat(5000) });
  const again = await openArcade(browser);
  expect(again.data.settings.get('keyLabels').KeyA).toHaveLength(5000);
  expect([again.data.rivalStore.runs.length, tab.notices]).toEqual([30, []]);
});
