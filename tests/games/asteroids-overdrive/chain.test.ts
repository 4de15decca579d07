import { expect, test } from 'vitest';
import { armed, dash, fly, graze, only, put, quiet, ram, rules, stats } from './setup.ts';

const { deedsPerLevel } = rules.chain;
const deedsTo = (level: number) => deedsPerLevel.slice(0, level - 1).reduce((a, b) => a + b, 0);

/** Grazes its way up to this level. `spare` rocks are left, armed. */
function climb(level: number) {
  const run = quiet();
  const spare = armed(run, 'pebble', deedsTo(level) + 20);
  const events = spare.splice(0, deedsTo(level)).flatMap((id) => graze(run, id));
  return { run, spare, events };
}

test('bold play raises it a level at a time, to 8 and no further', () => {
  const { run, spare, events } = climb(8);
  expect(only(events, 'chainUp').map(({ amount }) => amount)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  for (const id of spare) graze(run, id);
  expect(stats(run).chain).toBe(8);
});

test('a smash is bold play, and a pickup is not', () => {
  const after = (kind: string) => {
    const run = quiet();
    for (let i = 0; i < deedsTo(2); i++) put(run, kind, 80);
    dash(run);
    expect(stats(run).score).toBeGreaterThan(0);
    return stats(run).chain;
  };
  expect([after('hunter'), after('gem')]).toEqual([2, 1]);
});

test.each([2, 5, 8])('at %i it multiplies points by that', (level) => {
  const { run } = climb(level);
  const { score } = stats(run);
  put(run, 'gem');
  run.step();
  expect(stats(run).score - score).toBe(level * rules.points.collected.gem);
});

test('each 3 s without bold play lowers it by one, down to 1', () => {
  const { run } = climb(3);
  const { tick } = run.state();
  expect(only(fly(run, 600), 'chainDown')).toMatchObject([
    { tick: tick + 180, amount: 2 },
    { tick: tick + 360, amount: 1 },
  ]);
  expect(stats(run).chain).toBe(1);
});

test('one deed buys another 3 s', () => {
  const { run, spare } = climb(6);
  fly(run, 178);
  graze(run, spare[0]);
  const { tick } = run.state();
  expect(only(fly(run, 200), 'chainDown')).toMatchObject([{ tick: tick + 180 }]);
});

test('a hit resets it, and the deeds toward the next level too', () => {
  const { run, spare } = climb(6);
  graze(run, spare.pop());
  expect(only(ram(run, spare.pop()), 'chainDown')).toMatchObject([{ amount: 1 }]);
  expect(stats(run).chain).toBe(1);
  fly(run, 90);
  const levels = spare.slice(0, deedsTo(3)).map((id) => (graze(run, id), stats(run).chain));
  expect(levels.indexOf(3)).toBe(deedsTo(3) - 1);
});

test('a chain that is set by an edit holds, and multiplies', () => {
  const run = quiet();
  run.editStats({ chain: 5 });
  put(run, 'gem');
  fly(run, 60);
  expect(stats(run)).toMatchObject({ chain: 5, score: 5 * rules.points.collected.gem });
});
