import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRun, playReplay, ReplayError } from '#index';
import { exportData, importData } from '#storage/backup';
import { pack, toBase64, unpack } from '#storage/packing';
import { mutationsOf } from '../support/mutations.ts';
import { checkAsync, steps } from '../support/runs.ts';
import { newBrowser, newTab, result } from '../support/storage.ts';

// Players hold files like these. Never edit one: a new format gets a new file.
const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');
const [text, textV2] = [read('save-v1.json'), read('save-v2.json')];
const save = JSON.parse(text);
const mine = result(5, { id: 'mine' });
const withRuns = (...runs) => JSON.stringify({ ...save, runs: [...save.runs, ...runs] });

test.each([
  [1, text],
  [2, textV2],
])('a version %i save opens whole, and its replays play', async (_, file) => {
  const browser = newBrowser();
  await importData(await browser.openTab(), file);
  const tab = await browser.openTab();
  expect(tab.settings.chosen()).toEqual(save.settings);
  expect(tab.records.current()).toHaveLength(3);
  for (const { result: original, replay } of save.runs) {
    const kept = tab.records.current().find(({ id }) => id === original.id);
    expect(kept).toMatchObject(original);
    expect(await tab.replayOf(kept)).toBe(replay);
    expect(playReplay(replay).state().stats.score).toBe(original.stats.score);
  }
});

test('a waiting run takes the ghost that it races along', async () => {
  const tab = await newTab();
  await importData(tab, textV2);
  const other = await newTab();
  await importData(other, await tab.exported());
  const { rival } = await other.records.replaysOf({ id: 'jump-1', ticks: 200 });
  expect(unpack(rival)).toBe(save.runs[1].replay);
});

test('an import merges, a second adds nothing, and an export carries it all', async () => {
  const tab = await newTab();
  await tab.keep(mine);
  tab.settings.set('played', ['glean']);
  expect(await importData(tab, text)).toMatchObject({ added: 3, damagedRuns: 0, warnings: [] });
  expect(await importData(tab, text)).toMatchObject({ added: 0, damagedRuns: 0, warnings: [] });
  const other = await newTab();
  expect((await importData(other, await tab.exported())).added).toBe(4);
  expect(other.settings.get('played')).toEqual(['glean', ...save.settings.played]);
  expect(JSON.parse(await other.exported())).toEqual(JSON.parse(await tab.exported()));
});

describe('an import takes only the settings that the file holds', () => {
  const chosen = {
    muted: true,
    name: 'Zoë',
    skins: { fox: 'arctic', ship: 'gold' },
    keys: { fire: 'KeyQ', alt: 'KeyE' },
  };
  async function importInto(settings) {
    const tab = await newTab();
    for (const [name, value] of Object.entries(chosen)) tab.settings.set(name, value);
    const { hasSettings } = await importData(tab, JSON.stringify({ ...save, settings }));
    return { hasSettings, ...tab.settings.chosen() };
  }

  test.each([[{}], [{ name: '', keys: {}, played: [] }]])(
    'so %j changes none',
    async (settings) => {
      expect(await importInto(settings)).toEqual({ ...chosen, hasSettings: false });
    },
  );

  test('down to one look or key, and no key is left with two jobs', async () => {
    const settings = { muted: false, skins: { fox: 'ninja' }, keys: { pause: 'KeyQ' } };
    expect(await importInto(settings)).toEqual({
      hasSettings: true,
      muted: false,
      name: 'Zoë',
      skins: { fox: 'ninja', ship: 'gold' },
      keys: { alt: 'KeyE', pause: 'KeyQ' },
    });
  });
});

test("an import leaves no key of two players' with two jobs", async () => {
  const tab = await newTab();
  tab.settings.set('keysForTwo', { fire: 'KeyQ', up2: 'KeyI' });
  await importData(tab, JSON.stringify({ ...save, settings: { keysForTwo: { fire2: 'KeyQ' } } }));
  expect(tab.settings.get('keysForTwo')).toEqual({ up2: 'KeyI', fire2: 'KeyQ' });
});

describe('format 1 exports from before and after Continue', () => {
  const exportAt = (id, ticks, fields = {}, input = { x: 1 }) => {
    const run = createRun('jump', { seed: 7 });
    steps(run, ticks, input);
    const one = result(ticks, { id, seed: 7, date: ticks, ...fields });
    return JSON.stringify({ ...save, runs: [{ result: one, replay: run.replay() }] });
  };
  const [before, after] = [exportAt('a', 50, { unfinished: true }), exportAt('b', 90)];
  const ticksAfter = async (...files) => {
    const tab = await newTab();
    for (const file of files) await importData(tab, file);
    return (await tab.stored()).map(({ ticks }) => ticks);
  };

  test('are one run, in either order and however often they come', async () => {
    expect(await ticksAfter(before, after, before, after)).toEqual([90]);
    expect(await ticksAfter(after, before, after)).toEqual([90]);
  });

  test('unlike two runs on one seed', async () => {
    expect(await ticksAfter(before, exportAt('b', 90, {}, { x: -1 }))).toEqual([50, 90]);
    expect(await ticksAfter(exportAt('a', 50), after)).toEqual([50, 90]);
  });
});

test.each([
  ['no stats', { stats: {} }],
  ['no level', { game: 'asteroids', options: { difficulty: 'easy' } }],
  ['no difficulty', { game: 'asteroids', stats: { level: 1, score: 1 } }],
  ['a strange option', { options: { speed: 9 } }],
])('a run with %s is left out, and the rest come in', async (_, fields) => {
  const tab = await newTab();
  const file = withRuns({ result: { ...mine, unfinished: true, ...fields } });
  expect(await importData(tab, file)).toMatchObject({ added: 3, damagedRuns: 1, warnings: [] });
  expect(await tab.stored()).toHaveLength(3);
});

test.each([
  ['empty', '', /empty/],
  ['truncated', text.slice(0, 300), /truncated/],
  ['unrelated', save.runs[0].replay, /not a Liftoff Arcade save/],
  ['newer', JSON.stringify({ ...save, formatVersion: 3 }), /newer/],
  ['partly bad', withRuns({ result: mine, replay: '{' }), /Run 4/],
  ['badly packed', withRuns({ result: mine, packed: '////' }), /Run 4.*unpacked/],
  ['not in base 64', withRuns({ result: mine, packed: '%' }), /Run 4.*base 64/],
  ['swollen', withRuns({ result: mine, packed: toBase64(pack(' '.repeat(2e7))) }), /16 MB/],
])('a file that is %s is refused and changes nothing', async (_, file, cause) => {
  const tab = await newTab();
  await expect(importData(tab, file)).rejects.toThrow(cause);
  expect([tab.settings.chosen(), await tab.stored()]).toEqual([{}, []]);
});

test('an export leaves out a replay that would stop it being imported, and says so', async () => {
  const tab = await newTab();
  await tab.keep(result(1), '{');
  await tab.keep(result(2), save.runs[1].replay);
  const { text: file, ...gaps } = await exportData(tab);
  expect(gaps).toEqual({ lacksDatabase: false, replaysLeftOut: 1 });
  const other = await newTab();
  await importData(other, file);
  expect((await other.stored()).map((one) => other.records.hasReplay(one))).toEqual([false, true]);
});

test.each([
  [1, text],
  [2, textV2],
])(
  'any mutation of a version %i save is refused with nothing changed, or leaves valid data',
  async (_, original) => {
    const property = fc.asyncProperty(mutationsOf(original), async (file) => {
      const browser = newBrowser();
      const tab = await browser.openTab();
      await tab.keep(mine);
      await importData(tab, file).catch(async (error) => {
        expect(error).toBeInstanceOf(ReplayError);
        expect([tab.settings.chosen(), await tab.stored()]).toEqual([{}, [mine]]);
      });
      const next = await browser.openTab();
      const other = await newTab();
      await importData(other, await next.exported());
      expect(await other.stored()).toContainEqual(mine);
      expect(next.warnings()).toEqual([]);
    });
    await checkAsync(property, 250);
  },
);

test('an import that is cancelled changes nothing', async () => {
  const tab = await newTab();
  await importData(tab, text, () => true);
  expect([tab.settings.chosen(), await tab.stored()]).toEqual([{}, []]);
});
