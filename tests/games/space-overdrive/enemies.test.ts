import { describe, expect, test } from 'vitest';
import { Breakable } from '#components/overdrive';
import type { Input } from '#index';
import { byId, ofKind, player, steps } from '../../support/runs.ts';
import {
  ahead,
  amountsOf,
  armaments,
  awaitArrival,
  bounties,
  crossing,
  empty,
  fly,
  gap,
  HOLD,
  moveShip,
  only,
  rules,
  sample,
  shootDown,
  SHOWN_TICKS,
  simulate,
  STAGES,
  stats,
  threats,
  truce,
  unarmed,
  until,
  watch,
  watchUntil,
} from './setup.ts';

/** Each enemy that flies in formations, and the kind that its attack hits with. */
const ATTACKS = {
  dart: 'bolt',
  saucer: 'disc',
  wasp: 'sting',
  lancer: 'lancer',
  prism: 'beam',
  bulwark: 'pellet',
  bomber: 'mine',
};

/** One enemy on the first tick of its only attack. */
function duel(kind: string, stage = 1) {
  const simulation = simulate({ stage, off: ['stages', 'gun'] });
  const { run } = simulation;
  const id = ahead(run, kind, 20, 2, 1);
  const windUps = only(fly(run, 1), 'windUp');
  simulation.switchSystem('gunnery', false);
  return { simulation, run, id, windUps };
}

/** Where each shot of an attack is headed as it is launched. */
function aimsOf(kind: string, input?: Input) {
  const { run, windUps } = duel(kind);
  const aims = [];
  for (let i = 0; i < 120; i++) {
    for (const { id } of only(fly(run, 1, input), 'launched')) {
      aims.push({ ...crossing(byId(run, id)), ship: player(run) });
    }
  }
  expect(aims).toHaveLength(windUps.length);
  return aims;
}

test('there are at least six, and each has its attack listed here', () => {
  expect(Object.keys(armaments).length).toBeGreaterThanOrEqual(6);
  expect(new Set(Object.keys(armaments))).toEqual(new Set(Object.keys(ATTACKS)));
});

describe.each(Object.entries(ATTACKS))('a %s', (kind, attack) => {
  test.each(STAGES)(`in stage %i winds up for 0.7 s or more, and its ${attack} hits`, (stage) => {
    const { simulation, run, windUps } = duel(kind, stage);
    expect(new Set(windUps.map((event) => event.kind))).toEqual(new Set([attack]));
    const log = watchUntil(simulation, 'launched');
    const launched = only(log, 'launched')[0];
    expect(launched.tick - windUps[0].tick).toBeGreaterThanOrEqual(SHOWN_TICKS);
    expect(only(log, 'hit').filter(({ tick }) => tick < launched.tick)).toEqual([]);
    if (kind === 'bulwark') moveShip(run, crossing(byId(run, launched.id)));
    log.push(...watch(simulation, 120));
    expect(only(log, 'hit')).toMatchObject([{ kind: attack, amount: 1 }]);
  });

  test('that is shot down at the end of its wind-up pays, and its attack goes with it', () => {
    const { simulation, run, id } = duel(kind);
    steps(run, armaments[kind].windUpTicks - 3);
    // A mine forms in front of the bomber's hull, so this comes from the side.
    const { x, y, z, radius } = byId(run, id);
    simulation.editField(id, Breakable, 'health', 1);
    run.spawn('laser', { x: x + radius, y, z });
    const log = fly(run, 3);
    expect(only(log, 'smashed')).toMatchObject([{ id }]);
    expect(amountsOf(log, 'scored')).toEqual([bounties[kind]]);
    expect(threats(run)).toEqual([]);
    expect(only([...log, ...watch(simulation, 120)], 'launched')).toEqual([]);
  });

  test('misses a ship that takes the way out once the attack is fixed', () => {
    const { run, windUps } = duel(kind);
    // A beam's spot is fixed from the start, and a ring of pellets is safe in the middle.
    if (kind !== 'prism') steps(run, Math.max(...amountsOf(windUps, 'windUp')));
    steps(run, 150, { y: kind === 'bulwark' ? 0 : -1 });
    expect(stats(run).hearts).toBe(3);
    expect(threats(run).map((one) => one.kind)).toEqual(kind === 'lancer' ? [] : [kind]);
  });
});

test('a shot that has left outlives its shooter', () => {
  const { simulation, run, id } = duel('dart');
  until(run, 'launched');
  expect(only(shootDown(simulation, id), 'smashed')).toMatchObject([{ id }]);
  expect(only(watch(simulation, 120), 'hit')).toMatchObject([{ kind: 'bolt' }]);
});

test.each(STAGES)(
  "in stage %i a dart fires as fast, as often and as much as the stage's enemyFire",
  (stage) => {
    const simulation = simulate({ stage, off: ['stages', 'gun', 'hearts'] });
    const { boltSpeeds, attackRate, rounds } = rules.enemyFire(simulation.world);
    ahead(simulation.run, 'dart');
    const log = watchUntil(simulation, 'launched');
    expect(only(log, 'windUp')).toHaveLength(rounds + 1);
    const [launched] = only(log, 'launched');
    const { vz } = byId(simulation.run, launched.id);
    expect(vz).toBeGreaterThanOrEqual(boltSpeeds[0]);
    expect(vz).toBeLessThanOrEqual(boltSpeeds[1]);
    const [next] = only(watchUntil(simulation, 'windUp'), 'windUp');
    expect(next.tick - launched.tick).toBe(Math.round(armaments.dart.reloadTicks / attackRate));
  },
);

test('a dart aims at where the ship is as the bolt leaves', () => {
  const [aim] = aimsOf('dart', { x: -0.3 });
  expect(aim.ship.x).toBeLessThan(-2);
  expect(gap(aim, aim.ship)).toBeLessThan(0.2);
});

test('a wasp aims ahead of a moving ship', () => {
  const [aim] = aimsOf('wasp', { x: -0.3 });
  expect(aim.x).toBeLessThan(aim.ship.x - 0.5);
});

test.each(['dart', 'saucer', 'wasp'])(
  'a %s sends one more shot to where the ship was at its last attack',
  (kind) => {
    const simulation = unarmed('hearts');
    const { run } = simulation;
    const before = { x: -5, y: 3 };
    moveShip(run, before);
    ahead(run, kind);
    watchUntil(simulation, 'windUp');
    moveShip(run, { x: 5, y: -3 });
    watchUntil(simulation, 'windUp');
    const launched = only(watchUntil(simulation, 'launched'), 'launched');
    const behind = launched.filter(({ id }) => gap(crossing(byId(run, id)), before) < 0.1);
    expect(behind).toHaveLength(1);
  },
);

test('a saucer fires three abreast', () => {
  const aims = aimsOf('saucer').slice(0, 3);
  expect(aims.map(({ x }) => Math.sign(Math.round(x)) || 0)).toEqual([-1, 0, 1]);
  for (const { y } of aims) expect(y).toBeCloseTo(0);
});

test("a bulwark's pellets make a ring round the ship", () => {
  const aims = aimsOf('bulwark');
  const radius = gap(aims[0], aims[0].ship);
  expect(aims.length).toBeGreaterThanOrEqual(4);
  expect(radius).toBeGreaterThan(rules.ship.radius + sample('pellet').radius);
  for (const aim of aims) expect(gap(aim, aim.ship)).toBeCloseTo(radius);
});

describe("a bulwark's armour", () => {
  test('turns lasers, except while it winds up', () => {
    const simulation = empty('gunnery', 'hearts');
    const id = ahead(simulation.run, 'bulwark');
    simulation.editField(id, Breakable, 'health', 99);
    const outcomes = (ticks: number) => {
      const types = watch(simulation, ticks).map(({ type }) => type);
      return ['glanced', 'struck'].filter((type) => types.includes(type));
    };
    expect(outcomes(60)).toEqual(['glanced']);
    simulation.switchSystem('gunnery', true);
    expect(outcomes(armaments.bulwark.windUpTicks)).toEqual(['struck']);
    expect(outcomes(45)).toEqual(['glanced']);
  });

  test('is no help against missiles', () => {
    const simulation = truce();
    const id = ahead(simulation.run, 'bulwark');
    steps(simulation.run, 60, HOLD);
    expect(only(watch(simulation, 60), 'smashed')).toMatchObject([{ id }]);
  });
});

test('a lancer holds still as it winds up, rams once, and is spent on the ship for no points', () => {
  const simulation = unarmed();
  const { run } = simulation;
  const id = ahead(run, 'lancer', 20, 2, 1);
  const { x, y, z } = byId(run, id);
  const log = watchUntil(simulation, 'hit');
  expect(only(log, 'launched')).toMatchObject([{ id, x, y, z }]);
  expect(only(log, 'windUp')).toHaveLength(1);
  expect(byId(run, id)).toBeUndefined();
  expect(stats(run).score).toBe(0);
});

describe("a prism's beam", () => {
  test('stays on the spot that it marked, and burns a ship that comes back to it', () => {
    const { simulation, run } = duel('prism');
    steps(run, 30, { x: 1 });
    until(run, 'launched');
    expect(ofKind(run, 'beam')).toMatchObject([{ x: 0, y: 0, z: 0 }]);
    expect(stats(run).hearts).toBe(3);
    moveShip(run, { x: 0, y: 0 });
    expect(only(watch(simulation, 1), 'hit')).toMatchObject([{ kind: 'beam' }]);
  });

  test('is cut off by shooting the prism down, even as it burns', () => {
    const { simulation, run, id } = duel('prism');
    steps(run, 30, { x: 1 });
    until(run, 'launched');
    shootDown(simulation, id);
    moveShip(run, { x: 0, y: 0 });
    expect(only(watch(simulation, 30), 'hit')).toEqual([]);
  });
});

describe("a bomber's mine", () => {
  const { blastRadius, radius } = sample('mine');

  test.each([
    ['inside', Number(blastRadius), 1],
    ['outside', Number(blastRadius) + rules.ship.radius + 0.2, 0],
  ])('goes off beside a ship that is %s its blast', (_, x, hits) => {
    const { simulation, run } = duel('bomber');
    awaitArrival(run, ofKind(run, 'mine')[0].id, 30);
    expect(x).toBeGreaterThan(radius + rules.ship.radius);
    moveShip(run, { x: -x, y: 0 });
    const log = watch(simulation, 60);
    expect(amountsOf(log, 'detonated')).toEqual([blastRadius]);
    expect(only(log, 'hit')).toHaveLength(hits);
  });

  test('can be shot down on its way, for no points', () => {
    const { simulation, run } = duel('bomber');
    const [{ id }] = ofKind(run, 'mine');
    awaitArrival(run, id, 30);
    expect(only(shootDown(simulation, id), 'smashed')).toMatchObject([{ id }]);
    expect(only(watch(simulation, 60), 'detonated')).toEqual([]);
    expect(stats(run)).toMatchObject({ hearts: 3, score: 0 });
  });
});
