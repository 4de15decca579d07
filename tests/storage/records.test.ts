import { expect, test, vi } from 'vitest';
import { Records } from '../../src/storage/records.ts';
import { Settings } from '../../src/storage/settings.ts';
import { Shelf } from '../../src/storage/shelf.ts';
import { memoryStorage } from '../support/storage.ts';

const board = (difficulty = 'medium') => ({
  game: 'asteroids',
  rulesVersion: 1,
  options: { difficulty },
  rankBy: ['level', 'score'],
});
let made = 0;
const result = (level, score, difficulty = 'medium') => ({
  id: `r${++made}`,
  game: 'asteroids',
  options: { difficulty },
  seed: 0,
  date: made,
  stats: { level, score },
});
const recordsIn = (storage, warn = () => {}) => new Records(new Shelf(() => storage, warn));
const scores = (records, difficulty?) => records.top(board(difficulty)).map((r) => r.stats.score);

test('results rank by level, then score, and a tie is no new record', () => {
  const records = recordsIn(memoryStorage());
  const places = [result(1, 900), result(2, 40), result(2, 80), result(2, 80)].map((one) =>
    records.add(board(), one),
  );
  expect(places).toEqual([1, 1, 1, 2]);
  expect(scores(records)).toEqual([80, 80, 40, 900]);
});

test('each difficulty keeps its own ten best, for the next visit too', () => {
  const storage = memoryStorage();
  const records = recordsIn(storage);
  records.add(board('hard'), result(1, 1, 'hard'));
  for (let score = 10; score <= 120; score += 10) records.add(board(), result(1, score));
  expect(records.add(board(), result(1, 5))).toBeUndefined();
  expect(scores(recordsIn(storage))).toEqual([120, 110, 100, 90, 80, 70, 60, 50, 40, 30]);
  expect(scores(recordsIn(storage), 'hard')).toEqual([1]);
  expect(Object.keys(storage)).toHaveLength(11);
});

test('with no room to save, results last for the visit and the player is told once', () => {
  const warn = vi.fn();
  const records = recordsIn(memoryStorage(0), warn);
  records.add(board(), result(1, 40));
  records.add(board(), result(1, 80));
  expect(scores(records)).toEqual([80, 40]);
  expect(warn).toHaveBeenCalledOnce();
});

test('a setting persists, and an unreadable one falls back to its default', () => {
  const storage = memoryStorage();
  const settings = () => new Settings(new Shelf(() => storage, vi.fn()));
  expect(settings().get('volume')).toBe(50);
  settings().set('volume', 80);
  expect(settings().get('volume')).toBe(80);
  for (const key of Object.keys(storage)) storage.setItem(key, '{"version":1,"data":"loud"}');
  expect(settings().get('volume')).toBe(50);
});

test('a replay that no longer fits leaves no shorter one behind to pass for it', () => {
  const storage = memoryStorage(1000);
  const run = result(1, 900);
  recordsIn(storage).keep(run, 'early');
  recordsIn(storage).keep(run, 'late'.repeat(500));
  expect(scores(recordsIn(storage))).toEqual([900]);
  expect(recordsIn(storage).replayOf(run)).toBeUndefined();
});

test('each rules version has a table of its own, and a result that names none is of the first', () => {
  const records = recordsIn(memoryStorage());
  const second = { ...board(), rulesVersion: 2 };
  records.add(board(), result(1, 900));
  expect(records.add(second, { ...result(1, 40), rulesVersion: 2 })).toBe(1);
  expect(scores(records)).toEqual([900]);
  expect(records.top(second)).toHaveLength(1);
});
