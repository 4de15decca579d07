import { describe, expect, test } from 'vitest';
import { byId, ofKind, player, steps } from '../../support/runs.ts';
import {
  armed,
  bring,
  dash,
  fly,
  gap,
  graze,
  MIDDLE,
  only,
  put,
  quiet,
  rules,
  stats,
  until,
} from './setup.ts';

test('the rocket flies as fast on a diagonal, stops at once, and stays on the board', () => {
  const run = quiet();
  steps(run, 10, { x: 1, y: -1 });
  steps(run, 10);
  expect(gap(player(run), MIDDLE)).toBeCloseTo(10 * rules.rocket.speed);
  steps(run, 300, { x: -1, y: 1 });
  dash(run);
  const { halfSize } = rules.rocket;
  expect(player(run)).toMatchObject({ x: halfSize, y: rules.board.maxY - halfSize });
});

test.each(['fire', 'alt'])('%s dashes 160 px', (button) => {
  const run = quiet();
  const events = fly(run, 30, { [button]: true });
  expect(only(events, 'dashed')).toMatchObject([{ tick: 1, amount: 160 }]);
  expect(player(run)).toMatchObject({ x: MIDDLE.x + 160, y: MIDDLE.y });
});

test.each([
  [{ x: -1, y: 0 }, [-160, 0]],
  [{ x: 0, y: 0.3 }, [0, 160]],
  [{ x: 1, y: -1 }, [160 * Math.SQRT1_2, -160 * Math.SQRT1_2]],
])('the rocket points where it last flew, %o, and dashes that way', (way, [dx, dy]) => {
  const run = quiet();
  run.step(way);
  steps(run, 5);
  const from = player(run);
  expect([from.headingX, from.headingY]).toEqual([dx, dy].map((d) => expect.closeTo(d / 160)));
  dash(run);
  const to = player(run);
  expect([to.x - from.x, to.y - from.y]).toEqual([dx, dy].map((d) => expect.closeTo(d)));
});

test("a dash can't be steered", () => {
  const run = quiet();
  run.step({ x: 1, fire: true });
  steps(run, rules.dash.ticks - 1, { y: 1 });
  expect(player(run)).toMatchObject({ x: MIDDLE.x + 160, y: MIDDLE.y });
});

test('it gives 0.2 s of safety', () => {
  const run = quiet();
  // A beam lies across the whole board, so a dash along it never gets clear.
  bring(run, armed(run, 'beam')[0]);
  const [dashed] = only(fly(run, 1, { fire: true }), 'dashed');
  expect(until(run, 'hit').tick - dashed.tick).toBe(12);
});

test('it never cuts short the safety after a hit', () => {
  const run = quiet();
  const [id] = armed(run, 'wall');
  bring(run, id);
  const { tick } = until(run, 'hit');
  dash(run);
  bring(run, id);
  expect(until(run, 'hit').tick - tick).toBe(90);
});

test('it splits the rocks that it crosses into gems, and leaves the rest', () => {
  const run = quiet();
  const [near, far, aside, beyond] = armed(run, 'asteroid', 4);
  bring(run, near, 70);
  bring(run, far, 160);
  bring(run, aside, 80, 100);
  bring(run, beyond, 280);
  const events = dash(run);
  const smashed = only(events, 'smashed');
  expect(smashed.map(({ id }) => id)).toEqual([near, far]);
  expect(ofKind(run, 'asteroid').map(({ id }) => id)).toEqual([aside, beyond]);
  const gems = ofKind(run, 'gem').length + only(events, 'collected').length;
  expect(gems).toBeGreaterThan(0);
  expect(gems).toBe(smashed[0].amount + smashed[1].amount);
  expect(stats(run).hearts).toBe(3);
});

test('once it has ended, a rock hits and is not smashed', () => {
  const run = quiet();
  const [id] = armed(run, 'asteroid');
  dash(run);
  bring(run, id);
  expect(fly(run, 1).map(({ type }) => type)).toEqual(['hit', 'destroyed']);
});

test("it goes through what it can't break", () => {
  const run = quiet();
  const [id] = armed(run, 'wall');
  bring(run, id, 80);
  dash(run);
  fly(run, 10);
  expect(player(run).x).toBeGreaterThan(byId(run, id).x);
  expect(stats(run).hearts).toBe(3);
});

describe('recharging', () => {
  test('takes 5 s, however the buttons are mashed', () => {
    const run = quiet();
    const events = Array.from({ length: 620 }, (_, i) =>
      fly(run, 1, { fire: i % 2 === 0, alt: i % 2 === 1 }),
    ).flat();
    expect(only(events, 'dashed').map(({ tick }) => tick)).toEqual([1, 301, 601]);
    expect(only(events, 'charged').map(({ tick }) => tick)).toEqual([300, 600]);
  });

  test('takes three grazes', () => {
    const run = quiet();
    const rocks = armed(run, 'pebble', 3);
    dash(run);
    expect(rocks.map((id) => only(graze(run, id), 'charged').length)).toEqual([0, 0, 1]);
    expect(only(dash(run), 'dashed')).toHaveLength(1);
  });

  test('stores one dash and no more', () => {
    const run = quiet();
    for (const id of armed(run, 'pebble', 4)) graze(run, id);
    steps(run, 400);
    expect(only([...dash(run), ...dash(run)], 'dashed')).toHaveLength(1);
  });

  test('a held button dashes once', () => {
    expect(only(fly(quiet(), 400, { fire: true }), 'dashed')).toHaveLength(1);
  });

  test.each([
    ['just early is kept', rules.dash.earlyTicks - 1, 'dashed', 'notReady'],
    ['too early is refused aloud', rules.dash.earlyTicks + 1, 'notReady', 'dashed'],
  ])('a press that is %s', (_, early, comes, doesNot) => {
    const run = quiet();
    dash(run);
    steps(run, 300 - early - run.state().tick);
    const events = [...dash(run), ...fly(run, 20)];
    expect([only(events, comes).length, only(events, doesNot).length]).toEqual([1, 0]);
  });
});

test('loot close by is drawn to the rocket, and loot further off stays', () => {
  const run = quiet();
  const { range } = rules.attraction;
  const [near] = [put(run, 'gem', range - 2), put(run, 'gem', -range - 2)];
  expect(only(fly(run, 60), 'collected')).toMatchObject([{ id: near }]);
});
