import { describe, expect, test } from 'vitest';
import { byId, ofKind, player } from '../../support/runs.ts';
import { fly, meet, only, put, shoot, start, stats } from './setup.ts';

test('a run starts with one ship in the centre, 5 lives and 100 health', () => {
  const state = start().state();
  expect(state.entities).toMatchObject([{ kind: 'player', x: 0, y: 0, z: 0, radius: 0.6 }]);
  expect(state.stats).toEqual({
    score: 0,
    level: 1,
    lives: 5,
    health: 100,
    shieldTicks: 0,
    rapidFireTicks: 0,
    multiplierTicks: 0,
  });
});

describe('flight', () => {
  test('the ship answers at once at 12 units/s, and stops at once', () => {
    const run = start();
    run.step({ x: 1 });
    run.step({ y: -1 });
    run.step();
    expect(player(run)).toMatchObject({ x: 0.2, y: 0.2, z: 0, vx: 0, vy: 0 });
    run.step({ x: 1, y: 1 });
    expect(Math.hypot(player(run).vx, player(run).vy) * 60).toBeCloseTo(12);
  });

  test.each([-1, 1])('it is held within 8 by 4.5 (toward %i)', (way) => {
    const run = start();
    fly(run, 90, { x: way, y: -way });
    expect(player(run)).toMatchObject({ x: 8 * way, y: 4.5 * way, z: 0 });
  });
});

describe('lasers', () => {
  test('one goes straight ahead at 90 units/s and ends at z = -90', () => {
    const run = start();
    run.edit(player(run).id, { x: 3, y: -2 });
    run.step({ x: 1, fire: true });
    fly(run, 59);
    expect(ofKind(run, 'laser')).toMatchObject([{ x: 3, y: -2, z: -90, vz: -1.5 }]);
    run.step();
    expect(ofKind(run, 'laser')).toEqual([]);
  });

  test('holding fires at once and then every 400 ms, and tapping is no faster', () => {
    const held = fly(start(), 80, { fire: true });
    const run = start();
    const tapped = Array.from({ length: 80 }, (_, i) => fly(run, 1, { fire: i % 2 === 0 })).flat();
    for (const events of [held, tapped]) {
      expect(only(events, 'fired').map(({ tick }) => tick)).toEqual([1, 25, 49, 73]);
    }
  });

  test.each(Object.entries({ meteor: 100, moon: 500, alien: 200, comet: 300 }))(
    'one hit destroys a %s for %i points and uses up the laser',
    (kind, points) => {
      const run = start();
      const { id, events } = shoot(run, kind);
      expect(only(events, 'scored')).toMatchObject([{ id, kind, amount: points }]);
      expect(stats(run).score).toBe(points);
      expect(run.state().entities).toHaveLength(1);
    },
  );

  test('a planet stops a laser, and shelters what is behind it', () => {
    const run = start();
    const behind = put(run, 'meteor', { z: -16 });
    const { id, events } = shoot(run, 'planet');
    expect(only(events, 'absorbed')).toHaveLength(1);
    expect(run.state().entities.slice(1)).toMatchObject([{ id: behind }, { id }]);
    expect(stats(run).score).toBe(0);
  });

  test.each(['alienBolt', 'shield'])('a laser passes through %s', (kind) => {
    const run = start();
    expect(byId(run, shoot(run, kind).id)).toBeDefined();
    expect(ofKind(run, 'laser')).toHaveLength(1);
  });

  test('two lasers on one target score once', () => {
    const run = start();
    put(run, 'meteor', { z: -20 });
    for (const x of [-0.1, 0.1]) run.spawn('laser', { x, z: -19 });
    fly(run, 5);
    expect(stats(run).score).toBe(100);
  });

  test('one laser destroys only the nearer of two targets', () => {
    const run = start();
    const far = put(run, 'moon', { z: -20.2 });
    put(run, 'moon', { z: -20 });
    run.spawn('laser', { z: -18.5 });
    fly(run, 5);
    expect(ofKind(run, 'moon')).toMatchObject([{ id: far }]);
  });

  test.each([0.9, 7, 40, 500])('nothing tunnels at %d units a tick', (vz) => {
    for (let z = -60; z < -55; z += 0.7) {
      const [firing, waiting] = [start(), start()];
      for (const run of [firing, waiting]) put(run, 'comet', { z, vz });
      firing.spawn('laser', { z: -5, vz: -vz });
      for (const run of [firing, waiting]) fly(run, 70 / vz);
      expect(stats(firing).score).toBe(300);
      expect(stats(waiting).health).toBe(60);
    }
  });
});

describe('damage', () => {
  test.each(Object.entries({ meteor: 25, moon: 25, alien: 30, comet: 40, alienBolt: 10 }))(
    'a %s does %i damage once and is destroyed for no points',
    (kind, damage) => {
      const run = start();
      expect(byId(run, meet(run, kind))).toBeUndefined();
      fly(run, 5);
      expect(stats(run)).toMatchObject({ health: 100 - damage, score: 0, lives: 5 });
    },
  );

  test('at 0 health the ship is gone for 1 s, then returns with one life fewer', () => {
    const run = start({ health: 10, rapidFireTicks: 300, multiplierTicks: 600 });
    run.edit(player(run).id, { x: 5, y: 2 });
    for (const kind of ['meteor', 'comet']) put(run, kind, { x: 5, y: 2 });
    run.step();
    const passing = put(run, 'meteor', { z: -80, vz: 1 });
    put(run, 'health', { x: 5, y: 2 });
    expect(fly(run, 59, { x: 1, fire: true })).toEqual([]);
    expect(run.state()).toMatchObject({ status: 'dying', stats: { lives: 5, health: 0 } });
    expect(player(run).x).toBe(5);
    expect(byId(run, passing).z).toBe(-21);
    run.editStats({ shieldTicks: 100 });
    run.step();
    expect(run.state()).toMatchObject({
      status: 'playing',
      stats: { lives: 4, health: 100, shieldTicks: 0, rapidFireTicks: 0, multiplierTicks: 0 },
    });
    expect(player(run)).toMatchObject({ x: 0, y: 0 });
  });

  test('the returned ship is safe for 2 s', () => {
    const run = start({ health: 25 });
    meet(run, 'meteor');
    fly(run, 60 + 118);
    meet(run, 'meteor');
    expect(stats(run).health).toBe(100);
    meet(run, 'meteor');
    expect(stats(run).health).toBe(75);
  });

  test('with no life left the game is over', () => {
    const run = start({ lives: 1, health: 25 });
    meet(run, 'meteor');
    expect(only(fly(run, 60), 'gameOver')).toMatchObject([{ tick: 61 }]);
    expect(run.state()).toMatchObject({ status: 'over', stats: { lives: 0 } });
  });
});

test.each(['z', 'vz'])('the hash notices %s', (field) => {
  const run = start();
  const id = run.spawn('meteor');
  const before = run.hash();
  run.edit(id, { [field]: byId(run, id)[field] + 0.001 });
  expect(run.hash()).not.toBe(before);
});
