import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { MAX_FILE_BYTES } from '../../src/engine/replay/format.ts';
import { playReplay, ReplayError } from '../../src/index.ts';
import { exportData, importData } from '../../src/storage/backup.ts';
import { Records } from '../../src/storage/records.ts';
import { Settings } from '../../src/storage/settings.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { mutationsOf } from '../support/mutations.ts';
import { check } from '../support/runs.ts';
import { memoryStorage } from '../support/storage.ts';

// Players hold files like this one. Never edit it: a new format gets a new file.
const text = readFileSync(new URL('save-v1.json', import.meta.url), 'utf8');
const save = JSON.parse(text);
const mine = { id: 'mine', game: 'jump', options: {}, seed: 1, date: 1, stats: { score: 5 } };

function visit(storage = memoryStorage()) {
  const warn = vi.fn();
  const shelf = new Shelf(() => storage, warn);
  return { storage, warn, shelf, records: new Records(shelf), settings: new Settings(shelf) };
}

test('a version 1 save opens whole, and its replays play', () => {
  const { shelf, storage } = visit();
  importData(shelf, text);
  const { records, settings } = visit(storage);
  expect(settings.chosen()).toEqual(save.settings);
  expect(records.all()).toHaveLength(3);
  for (const { result, replay } of save.runs) {
    expect(records.all()).toContainEqual(result);
    expect(records.replayOf(result)).toBe(replay);
    expect(playReplay(replay).state().stats.score).toBe(result.stats.score);
  }
});

test('an import merges, a second adds nothing, and an export carries it all', () => {
  const { shelf, records, settings } = visit();
  records.keep(mine);
  settings.set('played', ['glean']);
  expect(importData(shelf, text)).toHaveLength(3);
  expect(importData(shelf, text)).toEqual([]);
  const other = visit();
  expect(importData(other.shelf, exportData(shelf))).toHaveLength(4);
  expect(other.settings.get('played')).toEqual(['glean', ...save.settings.played]);
  expect(exportData(other.shelf)).toBe(exportData(shelf));
});

test.each([
  ['empty', '', /empty/],
  ['truncated', text.slice(0, 300), /truncated/],
  ['unrelated', save.runs[0].replay, /not a Liftoff Arcade save/],
  ['newer', JSON.stringify({ ...save, formatVersion: 2 }), /newer/],
  [
    'partly bad',
    JSON.stringify({ ...save, runs: [...save.runs, { result: mine, replay: '{' }] }),
    /Run 4/,
  ],
])('a file that is %s is refused and changes nothing', (_, file, cause) => {
  const { shelf, storage } = visit();
  expect(() => importData(shelf, file)).toThrow(cause);
  expect(Object.keys(storage)).toEqual([]);
});

test('an export leaves out a replay that would stop it being imported', () => {
  const { shelf, records } = visit(memoryStorage(0));
  const half = save.runs[0].replay.padEnd(MAX_FILE_BYTES / 2);
  ['{', half, half].forEach((replay, i) => records.keep({ ...mine, id: `r${i}` }, replay));
  const other = visit();
  const added = importData(other.shelf, exportData(shelf));
  expect(added.map((one) => other.records.replayOf(one) === half)).toEqual([false, true, false]);
});

test('any mutation of a save is refused with nothing changed, or leaves valid data', () => {
  const property = fc.property(mutationsOf(text), (file) => {
    const { shelf, storage, records } = visit();
    records.keep(mine);
    const before = Object.entries(storage);
    try {
      importData(shelf, file);
    } catch (error) {
      expect(error).toBeInstanceOf(ReplayError);
      expect(Object.entries(storage)).toEqual(before);
    }
    const next = visit(storage);
    expect(importData(visit().shelf, exportData(next.shelf))).toContainEqual(mine);
    expect(next.warn).not.toHaveBeenCalled();
  });
  check(property, 500);
});
