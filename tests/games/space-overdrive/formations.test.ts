import { describe, expect, test } from 'vitest';
import { Position } from '#engine/core-components';
import { Armoured } from '#games/space-overdrive/sim/components';
import type { Random } from '#engine/random';
import type { Simulation } from '#engine/simulation';
import { NO_ENTITY } from '#engine/world';
import { FLIGHT, squadron } from '#games/space-overdrive/sim/systems/formation-flight';
import { FORMATIONS } from '#games/space-overdrive/sim/formations';
import { BOSS_AT } from '#games/space-overdrive/sim/stages';
import { byId, ofKind, steps } from '../../support/runs.ts';
import {
  amountsOf,
  armaments,
  bounties,
  collect,
  fly,
  idsOf,
  laneOf,
  laneScale,
  moveShip,
  only,
  rules,
  send,
  shootDown,
  simulate,
  spectate,
  STAGES,
  stats,
  threats,
  truce,
  unarmed,
  watch,
  watchUntil,
} from './setup.ts';

const NAMES = Object.keys(FORMATIONS) as string[];
const { enterTicks, stayTicks, leaveTicks, trailTicks } = FLIGHT;
/** By then the last of eight is in its place. */
const FORMED_TICKS = enterTicks + 7 * trailTicks;
const GONE_TICKS = FORMED_TICKS + stayTicks + leaveTicks;

/** Draws that mirror a formation or not, and put it as far toward a corner as it can go. */
function extreme(mirror: number, x: number, y: number) {
  const centre = [x, y];
  return { below: () => mirror, between: () => centre.shift() } as unknown as Random;
}
const EXTREMES = [0, 1].flatMap((mirror) =>
  [-1, 1].flatMap((x) => [-1, 1].map((y) => [mirror, x, y] as const)),
);

/** For each member at each extreme, where it is on every tick from its first to its last. */
function pathsOf(name: string) {
  const simulation = truce('collision');
  const members = EXTREMES.flatMap((draws) =>
    send(simulation, squadron(name), extreme(...draws)).map((start, slot) => ({
      slot,
      path: [start] as any[],
    })),
  );
  // `state()` would take many times as long.
  const { run, world } = simulation;
  const { x, y, z } = world.store(Position);
  for (let i = 0; i <= GONE_TICKS; i++) {
    run.step();
    for (const { path } of members) {
      const one = world.find(path[0].id);
      if (one !== NO_ENTITY) path.push({ x: x[one], y: y[one], z: z[one] });
    }
  }
  return members;
}

/** From a member's hull to that of a ship at the nearest place in the field, at worst during a move. */
function clearance(to, i: number, path) {
  const { maxX, maxY } = rules.field;
  const from = path[Math.max(0, i - 1)];
  let least = Infinity;
  for (let share = 0.25; share <= 1; share += 0.25) {
    const x = Math.max(0, Math.abs(from.x + share * (to.x - from.x)) - maxX);
    const y = Math.max(0, Math.abs(from.y + share * (to.y - from.y)) - maxY);
    const z = from.z + share * (to.z - from.z);
    least = Math.min(least, x * x + y * y + z * z);
  }
  return Math.sqrt(least) - path[0].radius - rules.ship.radius;
}

/** From a place to the nearest line that the single gun can fire along. */
function offLane(place) {
  const [{ x, y }, scale] = [laneOf(place), laneScale(place.z)];
  return Math.hypot(place.x - x * scale, place.y - y * scale);
}

/** Shoots these down one by one, whatever their armour, and returns all events. */
const wipe = (simulation: Simulation, members) =>
  members.flatMap(({ id }) => {
    simulation.world.detach(simulation.world.find(id), Armoured);
    return shootDown(simulation, id);
  });

const paidFor = (log, members) =>
  only(log, 'scored')
    .filter(({ id }) => idsOf(members).includes(id))
    .reduce((sum, { amount }) => sum + amount, 0);

test('there are at least twelve, of at least six kinds of enemy', () => {
  expect(NAMES.length).toBeGreaterThanOrEqual(12);
  expect(new Set(NAMES.flatMap((name) => FORMATIONS[name].kinds)).size).toBeGreaterThanOrEqual(6);
});

describe.each(NAMES)('the %s', (name) => {
  test('is 5 to 8, and enters from a side or behind, clear of the field, to stay 15 to 30 away and leave', () => {
    const members = pathsOf(name);
    expect(members.length / EXTREMES.length).toBeGreaterThanOrEqual(5);
    expect(members.length / EXTREMES.length).toBeLessThanOrEqual(8);
    for (const { slot, path } of members) {
      const [start, end] = [path[0], path.at(-1)];
      const isBeside = Math.abs(start.x) > 2 * rules.field.maxX * laneScale(start.z);
      expect(start.z > 0 || isBeside, 'it starts behind or beside').toBe(true);
      expect(Math.min(...path.map(clearance)), 'its clearance').toBeGreaterThan(0);

      const from = enterTicks + slot * trailTicks;
      const stay = path.slice(from, from + stayTicks);
      expect(stay).toHaveLength(stayTicks);
      expect(Math.min(...stay.map(({ z }) => -z))).toBeGreaterThanOrEqual(15);
      expect(Math.max(...stay.map(({ z }) => -z))).toBeLessThanOrEqual(30);
      expect(Math.max(...stay.map(offLane)), 'from the nearest line of fire').toBeLessThan(
        start.radius,
      );

      expect(path.length).toBeLessThanOrEqual(GONE_TICKS);
      expect(end.y).toBeGreaterThan(2 * rules.field.maxY * laneScale(end.z));
    }
  });

  test('attacks from 15 to 30 away in every stage, unless it holds its fire', () => {
    for (const stage of STAGES) {
      const simulation = simulate({ stage, off: ['stages', 'gun', 'hearts'] });
      const { run } = simulation;
      const members = send(simulation, squadron(name), stage);
      const attacks = only(watch(simulation, GONE_TICKS + 120), 'launched');
      if ('holdsFire' in FORMATIONS[name]) expect(attacks).toEqual([]);
      else expect(attacks.length).toBeGreaterThanOrEqual(members.length);
      // A beam is launched in the ship's own plane.
      const depths = attacks.filter(({ kind }) => kind !== 'beam').map(({ z }) => -z);
      expect(
        depths.filter((depth) => depth < 15 || depth > 30),
        `stage ${stage}`,
      ).toEqual([]);
      expect(threats(run)).toEqual([]);
    }
  });

  test('has every member in reach of the gun, even in a corner', () => {
    const simulation = truce();
    const { run } = simulation;
    const members = send(simulation, squadron(name), extreme(1, 1, -1));
    steps(run, FORMED_TICKS);
    simulation.switchSystem('gun', true);
    const formed = run.snapshot();
    const missed = members.filter(({ id }) => {
      run.restore(formed);
      for (const other of run.state().entities.slice(1)) if (other.id !== id) run.remove(other.id);
      for (let i = 0; i < 60; i++) {
        const { x, y, z, vx, vy } = byId(run, id);
        const flight = -z / rules.gun.speed;
        moveShip(run, laneOf({ x: x + vx * flight, y: y + vy * flight, z }));
        if (fly(run, 1).some(({ type }) => ['struck', 'glanced', 'smashed'].includes(type)))
          return false;
      }
      return true;
    });
    expect(missed).toEqual([]);
  });

  test('pays exactly double if it is wiped out', () => {
    const simulation = truce('chain', 'drops');
    const members = send(simulation, squadron(name), 0);
    steps(simulation.run, FORMED_TICKS);
    const worth = members.reduce((sum, { kind }) => sum + bounties[kind], 0);
    expect(only(wipe(simulation, members.slice(1)), 'wiped')).toEqual([]);
    expect(amountsOf(wipe(simulation, members.slice(0, 1)), 'wiped')).toEqual([worth]);
    expect(stats(simulation.run).score).toBe(2 * worth);
  });
});

test.each(NAMES.filter((name) => FORMATIONS[name].kinds.includes('lancer')))(
  'the lancers of the %s wind up where the gun can reach them',
  (name) => {
    const simulation = simulate({ stage: 3, off: ['stages', 'gun', 'collision'] });
    const lancers = EXTREMES.flatMap((draws) =>
      send(simulation, squadron(name), extreme(...draws)),
    ).filter(({ kind }) => kind === 'lancer');
    const windUps = only(watch(simulation, GONE_TICKS), 'windUp').filter(
      ({ kind }) => kind === 'lancer',
    );
    expect(windUps).toHaveLength(lancers.length);
    expect(Math.max(...windUps.map(offLane))).toBeLessThan(lancers[0].radius + rules.gun.radius);
  },
);

describe('wiping out', () => {
  function formed(simulation: Simulation, name: string = 'pincer') {
    const members = send(simulation, squadron(name), 0);
    steps(simulation.run, FORMED_TICKS);
    return members;
  }

  test('doubles what was really paid, as the chain grew and a multiplier came', () => {
    const simulation = truce('drops');
    const members = formed(simulation);
    const first = wipe(simulation, members.slice(0, 2));
    collect(simulation.run, 'scoreMultiplier');
    const log = [...first, ...wipe(simulation, members.slice(2))];
    const [bonus] = amountsOf(log, 'wiped');
    expect(stats(simulation.run).chain).toBeGreaterThan(1);
    expect(bonus).toBeGreaterThan(2 * members.length * bounties.dart - 2 * bounties.dart);
    expect(paidFor(log, members)).toBe(2 * bonus);
  });

  test('pays no bonus if one escapes, however many of the next are shot', () => {
    const simulation = truce('chain', 'drops');
    const members = formed(simulation);
    const log = wipe(simulation, members.slice(1));
    const next = formed(simulation, 'lances');
    log.push(...wipe(simulation, next.slice(1)), ...watch(simulation, GONE_TICKS));
    expect(threats(simulation.run)).toEqual([]);
    expect(only(log, 'wiped')).toEqual([]);
    expect(stats(simulation.run).score).toBe(
      (members.length - 1) * bounties.dart + (next.length - 1) * bounties.lancer,
    );
  });

  test('pays no bonus if the last one rams the ship', () => {
    const simulation = unarmed('chain', 'drops');
    const [rammer, ...rest] = send(simulation, squadron('lances'), 0);
    watchUntil(simulation, 'launched');
    const log = [...wipe(simulation, rest), ...watch(simulation, GONE_TICKS)];
    expect(only(log, 'smashed')).toHaveLength(rest.length);
    expect(only(log, 'hit')).toMatchObject([{ id: rammer.id }]);
    expect(only(log, 'wiped')).toEqual([]);
    expect(stats(simulation.run).score).toBe(rest.length * bounties.lancer);
  });

  test('counts a lancer that is shot down on its way in', () => {
    const simulation = unarmed('chain', 'drops');
    const members = send(simulation, squadron('lances'), 0);
    watchUntil(simulation, 'launched');
    const log = wipe(simulation, members.toReversed());
    expect(amountsOf(log, 'wiped')).toEqual([members.length * bounties.lancer]);
    expect(ofKind(simulation.run, 'lancer')).toEqual([]);
  });
});

test('in each stage one comes every 4 s from 2 s on until the boss, and the stages use them all', () => {
  const seen = new Set();
  for (const stage of STAGES) {
    const simulation = spectate(stage);
    const times = [];
    for (let tick = 0; tick < 60 * (BOSS_AT + 5); tick++) {
      for (const { kind, id } of only(watch(simulation, 1), 'appeared')) {
        if (!(kind in armaments)) continue;
        times.push(tick / 60);
        seen.add(byId(simulation.run, id).formation);
      }
    }
    expect(times).toEqual(times.map((_, i) => 2 + 4 * i));
    expect(BOSS_AT - times.at(-1)).toBeGreaterThan(0);
    expect(BOSS_AT - times.at(-1)).toBeLessThanOrEqual(8);
  }
  expect(seen).toEqual(new Set(NAMES));
});
