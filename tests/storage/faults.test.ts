import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { dailySeed } from '../../src/storage/daily.ts';
import { Records } from '../../src/storage/records.ts';
import { Settings } from '../../src/storage/settings.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { mutationsOf } from '../support/mutations.ts';
import { check } from '../support/runs.ts';
import { memoryStorage } from '../support/storage.ts';

const board = { game: 'jump', rulesVersion: 1, options: {}, rankBy: ['score'] };
const VOLUME = 'liftoff-arcade/setting/volume';
const NEWER = '{"version":2,"data":{"music":1}}';
const result = (score, fields = {}) => ({
  id: `r${score}`,
  game: 'jump',
  options: {},
  seed: 0,
  date: 0,
  stats: { score },
  ...fields,
});

function tab(storage) {
  const warn = vi.fn();
  const shelf = new Shelf(() => storage ?? blocked(), warn);
  const records = new Records(shelf);
  const scores = () => records.ranked(board).map(({ stats }) => stats.score);
  return { warn, records, scores, settings: new Settings(shelf) };
}

function blocked(): never {
  throw new DOMException('Denied', 'SecurityError');
}

test('with storage blocked, everything lasts for the visit and the player is told once', () => {
  const { records, settings, scores, warn } = tab(undefined);
  records.add(board, result(1), 'replay');
  records.add(board, result(2));
  settings.set('volume', 10);
  expect([scores(), records.replayOf(result(1))]).toEqual([[2, 1], 'replay']);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("can't save")]]);
});

test('replays give up their room to scores, and last for the visit', () => {
  const storage = memoryStorage(3000);
  const { records } = tab(storage);
  const replay = 'e'.repeat(1200);
  for (let score = 1; score <= 10; score++) records.add(board, result(score), replay);
  expect(tab(storage).scores()).toHaveLength(10);
  expect(records.all().map((one) => records.replayOf(one))).toEqual(Array(10).fill(replay));
});

test('any damage to a result is set aside or harmless, and the others are kept', () => {
  const property = fc.property(
    mutationsOf(JSON.stringify({ version: 1, data: result(1) })),
    (damaged) => {
      const storage = memoryStorage();
      storage.setItem('liftoff-arcade/result/r1', damaged);
      const { records, scores } = tab(storage);
      records.add(board, result(2));
      expect(scores()).toContain(2);
      expect(Object.values(storage)).toContain(damaged);
    },
  );
  check(property);
});

test('damaged data is not written over, even twice or with no room for a copy', () => {
  const storage = memoryStorage();
  for (const damaged of ['{"ver', '{"version":1,"da']) {
    storage.setItem(VOLUME, damaged);
    const { settings, warn } = tab(storage);
    settings.set('volume', 10);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('set aside')]]);
  }
  expect(Object.values(storage)).toEqual(expect.arrayContaining(['{"ver', '{"version":1,"da']));
  expect(tab(storage).settings.get('volume')).toBe(10);

  const full = memoryStorage(500);
  full.setItem(VOLUME, '?'.repeat(400));
  tab(full).settings.set('volume', 10);
  expect(full.getItem(VOLUME)).toBe('?'.repeat(400));
});

test('data from a newer version is left intact', () => {
  const storage = memoryStorage();
  const keys = [VOLUME, 'liftoff-arcade/result/r1', 'liftoff-arcade/replay/r1'];
  for (const key of keys) storage.setItem(key, NEWER);
  const { settings, records, warn } = tab(storage);
  settings.set('volume', 10);
  records.forget('r1');
  records.add(board, result(1), 'replay');
  expect(Object.entries(storage)).toEqual(keys.map((key) => [key, NEWER]));
  expect(warn.mock.calls).toEqual([[expect.stringContaining('newer version')]]);
});

test('so is data that a newer tab wrote after this one failed to save', () => {
  const storage = memoryStorage(200);
  storage.setItem('other', '?'.repeat(180));
  const { settings } = tab(storage);
  settings.set('volume', 10);
  storage.removeItem('other');
  storage.setItem(VOLUME, NEWER);
  settings.set('volume', 20);
  expect(storage.getItem(VOLUME)).toBe(NEWER);
});

test("two tabs keep each other's records and settings", () => {
  const storage = memoryStorage();
  const tabs = [tab(storage), tab(storage)];
  for (let score = 1; score <= 4; score++) tabs[score % 2].records.add(board, result(score));
  tabs[0].settings.set('volume', 10);
  tabs[1].settings.set('quality', 'low');
  expect(tabs[0].scores()).toEqual([4, 3, 2, 1]);
  expect(tab(storage).settings.chosen()).toEqual({ volume: 10, quality: 'low' });
});

test('the daily seed is the UTC date', () => {
  expect(dailySeed(Date.parse('2027-01-31T23:59:59Z'))).toBe(20270131);
  expect(dailySeed(Date.parse('2027-01-31T19:00:00-05:00'))).toBe(20270201);
});

test("a day's best is kept outside the top ten, even if it ended after midnight", () => {
  const { records, scores } = tab(memoryStorage());
  const daily = (score, seed, time) => result(score, { seed, date: Date.parse(time) });
  for (let score = 101; score <= 110; score++) records.add(board, result(score));
  records.add(board, daily(1, 20270130, '2027-01-30T12:00Z'));
  records.add(board, daily(2, 20270131, '2027-01-31T12:00Z'));
  records.add(board, daily(3, 20270131, '2027-02-01T00:05Z'));
  records.add(board, daily(4, 20270131, '2027-03-01T12:00Z'));
  expect(scores().slice(10)).toEqual([3, 1]);
});
