import { describe, expect, test } from 'vitest';
import { NEVER } from '#engine/component';
import type { Run } from '#index';
import { byId, eventTypes, ofKind, player, steps } from '../../support/runs.ts';
import {
  aloft,
  bare,
  fly,
  hovering,
  ids,
  kinds,
  landOn,
  moveFox,
  only,
  put,
  riseOf,
  rules,
  score,
  SHOWN_TICKS,
  STANDING,
  stats,
  towerOf,
  until,
  waitFor,
  WIDTH,
} from './setup.ts';

const FOOTINGS = ['normal', 'moving', 'vanishing', 'rising', 'exploding', 'ice', 'cloud'];

describe.each(FOOTINGS.map((name) => `${name}Platform`))('a %s', (kind) => {
  test('gives a hop that clears the widest gap', () => {
    const { run } = aloft('lifts');
    landOn(run, kind);
    expect(player(run).vy).toBe(-rules.platform.bounce);
    expect(riseOf(run)).toBeGreaterThan(140);
  });

  test('lets a rising fox through, and catches one that falls at any speed', () => {
    const { run } = hovering('lifts', 'camera');
    const id = put(run, kind, 0, -20);
    moveFox(run, { vy: -10 });
    expect(only(fly(run, 12), 'bounced')).toEqual([]);
    moveFox(run, { vy: 200 });
    expect(ids(only(fly(run, 1), 'bounced'))).toEqual([id]);
  });
});

test('a platform at one side catches a fox at the other', () => {
  const { run } = aloft();
  moveFox(run, { x: WIDTH - 2 });
  const id = put(run, 'normalPlatform', 0, 60, { x: 20 });
  expect(until(run, 'bounced').id).toBe(id);
});

test('platforms are narrower, and move faster, in a later stage', () => {
  const [early, late] = [1, 6].map((stage) => {
    const simulation = bare({ stage });
    simulation.switchSystem('building', true);
    simulation.run.step();
    return byId(simulation.run, simulation.run.spawn('movingPlatform'));
  });
  expect(late.radius).toBeLessThan(early.radius);
  expect(late.vx).toBeGreaterThan(early.vx);
});

test('a moving one goes from side to side, and stays in the tower', () => {
  const { run } = hovering();
  const id = run.spawn('movingPlatform', { y: 100 });
  const xs = Array.from({ length: 80 }, () => (steps(run, 10), byId(run, id).x));
  expect(Math.min(...xs)).toSatisfy((x) => x > 0 && x < WIDTH / 4);
  expect(Math.max(...xs)).toSatisfy((x) => x < WIDTH && x > (3 * WIDTH) / 4);
});

test('a breakable one gives no bounce, and is gone for good', () => {
  const { run } = aloft();
  const id = put(run, 'breakablePlatform', 0, 60);
  expect(until(run, 'broke').id).toBe(id);
  expect(player(run).vy).toBeGreaterThan(0);
  steps(run, 2 * rules.redraw.ticks);
  expect(kinds(run.state().entities)).toEqual(['player', 'ink', 'floor']);
});

test('a vanishing one gives one bounce', () => {
  const { run } = aloft('redrawing', 'camera');
  const id = landOn(run, 'vanishingPlatform');
  expect(eventTypes(run)).toContain('vanished');
  expect(byId(run, id)).toBeUndefined();
  expect(until(run, 'bounced').kind).toBe('floor');
});

test('a rising one waits for a rider, lifts it to the end of its track, and sinks when left', () => {
  const { run } = towerOf(['lifts'], { off: ['ink', 'rescue', 'camera'] });
  const [{ id, x, y, topY }] = ofKind(run, 'risingPlatform');
  steps(run, 30);
  expect(byId(run, id).y).toBe(y);
  expect(topY).toBeLessThan(y - 140);
  moveFox(run, { x, y: y - 40, vy: 0 });
  waitFor(run, () => byId(run, id).y === topY);
  expect(until(run, 'bounced')).toMatchObject({ id, y: topY });
  moveFox(run, { x: WIDTH - 20, y: y + 150 });
  waitFor(run, () => byId(run, id).y === y);
});

test('ice makes the fox slow to start and to stop, until it lands on something else', () => {
  const { run } = aloft();
  const handling = (kind: string) => {
    moveFox(run, { x: 100, vx: 0 });
    run.remove(landOn(run, kind));
    steps(run, 10, { x: 1 });
    const { vx } = player(run);
    steps(run, 10);
    return { gained: vx, kept: player(run).vx };
  };
  const [ice, plain] = ['icePlatform', 'normalPlatform'].map(handling);
  expect(ice.gained).toBeLessThan(plain.gained);
  expect(ice.kept).toBeGreaterThan(0);
  expect(plain).toEqual({ gained: expect.closeTo(6), kept: 0 });
});

describe('an exploding one', () => {
  const { fuseTicks, blastRadius, blastTicks } = rules.explosive;

  test('waits for a landing, shows its blast for 0.7 s, and hits a fox that stays', () => {
    const { run } = aloft();
    const unlit = put(run, 'explodingPlatform', 150, -200);
    const id = landOn(run, 'explodingPlatform');
    const { tick } = run.state();
    expect(ofKind(run, 'blast')).toMatchObject([{ radius: blastRadius }]);
    const events = fly(run, fuseTicks + blastTicks + 1);
    expect(only(events, 'detonated')).toMatchObject([{ id, tick: tick + fuseTicks }]);
    expect(kinds(only(events, 'hit'))).toEqual(['blast']);
    expect(only(events, 'hit')[0].tick - tick).toBeGreaterThanOrEqual(SHOWN_TICKS);
    expect(ofKind(run, 'blast')).toEqual([]);
    expect(ofKind(run, 'explodingPlatform')).toMatchObject([{ id: unlit, blastAt: NEVER }]);
  });

  test('spares a fox that moves on, and breaks a monster that is near', () => {
    const { run } = aloft('camera');
    landOn(run, 'explodingPlatform');
    const [near] = [-5, 5].map((beyond) => put(run, 'prickle', -blastRadius - beyond, STANDING));
    const events = [...fly(run, 25, { x: 1 }), ...fly(run, fuseTicks)];
    expect(ids(only(events, 'shattered'))).toEqual([near]);
    expect(stats(run).hearts).toBe(3);
  });
});

describe.each([
  ['vanishingPlatform', 'vanished'],
  ['explodingPlatform', 'detonated'],
])('a used %s', (kind, ending) => {
  function use(run: Run) {
    const ended = only(run.state().events, ending)[0] ?? until(run, ending);
    return { x: ended.x, y: ended.y };
  }

  test('is sketched, and then drawn again in its place', () => {
    const { run } = aloft('hearts', 'camera');
    landOn(run, kind);
    const place = use(run);
    moveFox(run, { x: 20 });
    steps(run, rules.redraw.ticks - 1);
    expect([ofKind(run, 'sketch'), ofKind(run, kind)]).toMatchObject([[place], []]);
    run.step();
    expect([ofKind(run, 'sketch'), ofKind(run, kind)]).toMatchObject([[], [place]]);
  });

  test('pays nothing, and builds no chain, when it is used again', () => {
    const { run } = aloft('hearts', 'camera');
    landOn(run, kind);
    const { x, y } = use(run);
    steps(run, rules.redraw.ticks);
    const before = score(run);
    for (let round = 0; round < 3; round++) {
      moveFox(run, { x, y: y - 40, vy: 0 });
      const events = fly(run, 20 + rules.explosive.fuseTicks + rules.redraw.ticks);
      expect(only(events, ending).length).toBeGreaterThan(0);
      expect(only(events, 'climbed')).toEqual([]);
      waitFor(run, () => ofKind(run, kind).length > 0);
    }
    expect(score(run)).toBe(before);
  });
});
