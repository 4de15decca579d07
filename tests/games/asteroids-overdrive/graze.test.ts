import { expect, test } from 'vitest';
import { byId } from '../../support/runs.ts';
import { armed, bring, fly, graze, only, put, quiet, ram, rules, stats } from './setup.ts';

const { halfSize } = rules.rocket;

test.each([
  ['pebble', 'radius'],
  ['boulder', 'radius'],
  ['wall', 'halfWidth'],
])("a %s is grazed within 30 px of the rocket's side, and no further out", (kind, extent) => {
  const run = quiet();
  const [id] = armed(run, kind);
  const touching = halfSize + Number(byId(run, id)[extent]);
  bring(run, id, touching + 31);
  expect(fly(run, 5)).toEqual([]);
  bring(run, id, touching + 29);
  expect(only(fly(run, 1), 'grazed')).toMatchObject([{ id }]);
  expect(stats(run).hearts).toBe(3);
});

test('each hazard pays once, however long it stays and however often it comes back', () => {
  const run = quiet();
  const ids = armed(run, 'pebble', 2);
  const near = halfSize + byId(run, ids[0]).radius + 10;
  const events = [near, 200, near].flatMap((dx) => {
    for (const id of ids) bring(run, id, dx);
    return fly(run, 20);
  });
  expect(only(events, 'grazed').map(({ id }) => id)).toEqual(ids);
  expect(only(events, 'scored')).toHaveLength(2);
});

test('a hazard that passes between two ticks is grazed', () => {
  const run = quiet();
  const [id] = armed(run, 'pebble');
  bring(run, id, -150, halfSize + byId(run, id).radius + 10);
  run.edit(id, { vx: 300 });
  expect(only(fly(run, 1), 'grazed')).toMatchObject([{ id }]);
});

test("without risk there is no graze: not of a hazard that can't harm yet", () => {
  const run = quiet();
  expect(graze(run, put(run, 'pebble'))).toEqual([]);
});

test('nor by a rocket that is safe', () => {
  const run = quiet();
  const [first, second, third] = armed(run, 'pebble', 3);
  expect(only(ram(run, first), 'grazed')).toEqual([]);
  expect(only(graze(run, second), 'grazed')).toEqual([]);
  fly(run, 90);
  expect(only(graze(run, third), 'grazed')).toHaveLength(1);
});
