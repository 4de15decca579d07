import { describe, expect, test } from 'vitest';
import { Shield } from '#components/index';
import { perkLevel, setPerkLevel } from '#systems/overdrive/perk';
import { PERKS } from '../../support/overdrive.ts';
import { seconds } from '#engine/maths';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { createRun, playReplay } from '#index';
import { eventTypes, ofKind, player, steps } from '../../support/runs.ts';
import { dump } from '../../support/worlds.ts';
import { HAND_OVERS, WIN } from '#tools/support/voyage-win';

function playOn(simulation, tick) {
  while (simulation.world.tick < tick) simulation.step(WIN.inputs[simulation.world.tick]);
  return simulation;
}

const start = new Simulation(findGame('voyage', 1), { seed: WIN.seed });
const moments = HAND_OVERS.map((one) => ({
  ...one,
  before: playOn(start, one.departs - 30).clone(),
}));

describe.each(moments)('into leg $leg', ({ leg, departs, changes, arrives, before }) => {
  const at = (tick) => playOn(before.clone(), tick);

  test('it takes 2 to 3 s, in which no input moves anything or scores', () => {
    const { run } = at(departs);
    expect(eventTypes(run)).toContain('departed');
    const { score } = run.state().stats;
    let ticks = 0;
    for (let place = player(run); !eventTypes(run).includes('arrived'); ticks++) {
      expect(run.state().stats.score).toBe(score);
      if (player(run).id === place.id) expect(player(run)).toEqual(place);
      place = player(run);
      run.step({ x: 1, y: -1, fire: ticks % 2 === 0 });
    }
    expect(ticks).toBeGreaterThanOrEqual(seconds(2));
    expect(ticks).toBeLessThanOrEqual(seconds(3));
    expect(run.state().stats.leg).toBe(leg);
  });

  test('score, hearts, chain, a shield and the level of every perk arrive', () => {
    const simulation = at(departs);
    const { id } = player(simulation.run);
    const stats = { score: 12_345, hearts: 2, chain: 6 };
    simulation.run.editStats(stats);
    simulation.editField(id, Shield, 'hitsLeft', 1);
    PERKS.forEach((perk, i) =>
      setPerkLevel(simulation.world, simulation.world.player, perk, 1 + (i % 3)),
    );
    const { world } = playOn(simulation, arrives);
    expect({ ...world.stats }).toMatchObject({ ...stats, leg });
    expect(world.store(Shield).hitsLeft[world.player]).toBeGreaterThanOrEqual(1);
    PERKS.forEach((perk, i) => expect(perkLevel(world, world.player, perk)).toBe(1 + (i % 3)));
  });

  test.each([0, 1, 3])('%i rescued animals are that many more wingmen', (crew) => {
    const simulation = at(departs);
    simulation.run.editStats({ crew });
    setPerkLevel(simulation.world, simulation.world.player, 'wingman', 1);
    expect(ofKind(playOn(simulation, arrives + 5).run, 'wingman')).toHaveLength(crew + 1);
  });

  test('nothing can harm the player for the first 2 s', () => {
    const simulation = at(arrives);
    const { run } = simulation;
    run.editStats({ crew: 0 });
    simulation.editField(player(run).id, Shield, 'hitsLeft', 0);
    const [kind, z] = leg === 2 ? ['boulder', 0] : ['berg', -0.5];
    run.spawn(kind, { x: player(run).x, y: player(run).y, z, vx: 0, vy: 0, vz: 0 });
    for (const { id } of ofKind(run, 'wingman')) run.remove(id);
    simulation.switchSystem('wingmen', false);
    while (!eventTypes(run).includes('hit')) run.step();
    expect(run.state().tick - arrives).toBe(seconds(2));
  });

  test('steering that is held steers at once, and buttons that are held spend nothing', () => {
    const { run } = at(departs);
    const held = { x: 1, fire: true, alt: true };
    steps(run, arrives - departs, held);
    expect(player(run).vx).toBeGreaterThan(0);
    const { charges } = player(run);
    steps(run, 20, held);
    expect(player(run).charges).toBe(charges);
    run.step({ x: 1 });
    run.step(held);
    expect(player(run).charges).toBeLessThan(charges);
  });

  test.each([-20, 1, changes - departs - 1, changes - departs, arrives - departs - 1])(
    'from %i ticks into it, a snapshot, a clone and a replay go on as the run did',
    (into) => {
      const simulation = at(departs + into);
      const { run } = simulation;
      const [saved, twin, text] = [run.snapshot(), simulation.clone(), run.replay()];
      const there = run.state();
      const end = (one) => [dump(playOn(one, arrives + 200).world, ['loot']), one.run.replay()];
      const straight = end(simulation);
      expect(end(twin)).toEqual(straight);
      run.restore(saved);
      expect(run.state()).toEqual(there);
      expect(end(simulation)).toEqual(straight);
      expect(playReplay(text).state()).toEqual(there);
    },
  );
});

function arrivedIn(leg, cargo) {
  const run = createRun('voyage', { rulesVersion: 1 });
  run.editStats(cargo);
  run.editStats({ leg });
  while (!eventTypes(run).includes('arrived')) run.step();
  return run;
}

test.each([
  [7, 1],
  [8, 2],
  [33, 5],
  [500, 7],
])('%i stars make %i dashes ready in the second leg', (stars, charges) => {
  expect(player(arrivedIn(2, { stars })).charges).toBe(charges);
});

test('spare dashes last until they are used, and do not come back', () => {
  const run = arrivedIn(2, { stars: 8 });
  steps(run, 30);
  run.step({ fire: true });
  expect(player(run).charges).toBe(1);
  steps(run, 60);
  expect(player(run).charges).toBe(1);
});

test.each([
  [99, 1],
  [100, 2],
  [130, 3],
])('%i gems make a gun of tier %i', (gems, gun) => {
  expect(arrivedIn(3, { gems }).state().stats.gun).toBe(gun);
});

test('fire that is held into the last leg locks on', () => {
  const run = arrivedIn(3, {});
  run.spawn('bomber', { x: 3.2, z: -15 });
  steps(run, 9, { fire: true });
  expect(run.state().stats.locks).toBe(1);
});
