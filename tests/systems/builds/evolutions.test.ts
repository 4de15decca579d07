import { describe, expect, test } from 'vitest';
import { startV2, takePerk } from '../../support/builds.ts';
import { armed, bring, fly, only, put, ram, stats, until } from '../../support/overdrive.ts';
import { ofKind, player, steps } from '../../support/runs.ts';
import { calm, DASH, rockAt, gather, fillChain } from './setup.ts';

// The evolutions that version 2 adds, on the belt's empty board unless they need another.

describe('evolutions', () => {
  const { evolutions } = calm({}).world.rules;

  /** A run on an empty board, one tick after the evolution has come. */
  function evolved(id) {
    const { base, partner } = evolutions.find((one) => one.id === id);
    const simulation = calm({ [base]: 3, [partner]: 1 });
    simulation.run.step();
    // Only the evolution acts from here on.
    for (const name of [`${base}-perk`, `${partner}-perk`, 'wingmen']) {
      const isScheduled = simulation.runner.entries.some(({ system }) => system.name === name);
      if (isScheduled) simulation.switchSystem(name, false);
    }
    return simulation;
  }

  test.each(evolutions.map((one, index) => [one.id, one, index]))(
    '%s comes, once, with its base at level 3 and its partner',
    (id, { base, partner }, index) => {
      const simulation = calm({ [base]: 2, [partner]: 1 });
      expect(only(fly(simulation.run, 2), 'evolved')).toEqual([]);
      const events = [...takePerk(simulation, base), ...fly(simulation.run, 5)];
      expect(only(events, 'evolved')).toMatchObject([{ amount: index }]);
      expect(player(simulation.run).evolutions).toBe(id);
    },
  );

  test('Lightning fence breaks a rock that crosses it, and then rests', () => {
    const { run } = evolved('fence');
    for (const rock of armed(run, 'pebble', 2)) bring(run, rock, 80);
    expect(only(fly(run, 5), 'shattered')).toHaveLength(1);
  });

  test('Scythes cut a rock on their circle, and burn a shot', () => {
    const { run, world } = evolved('scythe');
    const rock = rockAt(run, 0, world.rules.scythe.orbitRadius);
    expect(until(run, 'shattered', 60).id).toBe(rock);
    put(run, 'saucer', 400);
    run.step();
    const bolt = until(run, 'launched').id;
    const { x, y } = ofKind(run, 'scythe')[0];
    run.edit(bolt, { x, y, vx: 0, vy: 0 });
    expect(until(run, 'destroyed', 2).id).toBe(bolt);
  });

  test('Black hole swallows what is near a smash, which does no harm on its way', () => {
    const { run, world } = evolved('vortex');
    steps(run, world.rules.vortex.everyTicks);
    const [smashed, beyond] = armed(run, 'pebble', 2);
    bring(run, smashed, 100);
    bring(run, beyond, 70 + world.rules.vortex.pullRadius);
    const events = [...fly(run, 1, DASH), ...fly(run, 50)];
    expect(only(events, 'shattered')).toMatchObject([{ id: beyond }]);
    expect(only(events, 'hit')).toEqual([]);
  });

  test('Thundercloud strikes one threat at a time', () => {
    const { run, world } = evolved('storm');
    for (const rock of armed(run, 'pebble', 3)) bring(run, rock, 200);
    expect(only(fly(run, world.rules.storm.everyTicks + 1), 'zapped')).toHaveLength(2);
  });

  test('Chain reaction runs down a line of rocks', () => {
    const { run, world } = calm({ blast: 3, reach: 1 });
    const step = world.rules.chainReaction.radius - 5;
    armed(run, 'pebble', 6).forEach((rock, i) => bring(run, rock, 100 + i * step));
    expect(only(fly(run, 5, DASH), 'shattered')).toHaveLength(5);
  });

  test('Aegis grows a shield back', () => {
    const { run } = evolved('aegis');
    until(run, 'shieldRaised');
    expect(only(ram(run, armed(run, 'pebble')[0]), 'shieldLost')).toHaveLength(1);
    expect(until(run, 'shieldRaised').kind).toBe('player');
  });

  test('in the tower, where few things hit, Aegis takes 75 s', () => {
    const perks = { shield: 3, payback: 1 };
    const { run } = startV2('jump-overdrive', { perks, off: ['gravity', 'ink', 'stages'] });
    expect(until(run, 'shieldRaised', 5000).tick / 60).toBeCloseTo(75, 0);
  });

  test('Midas touch adds to each drop', () => {
    const { run } = evolved('midas');
    steps(run, 30);
    rockAt(run, 100);
    const taken = only([...fly(run, 1, DASH), ...fly(run, 10)], 'collected');
    expect([...taken, ...ofKind(run, 'nugget'), ...ofKind(run, 'gem')]).toHaveLength(2);
  });

  test('Shooting star lays flames as the player moves, for 1.5 s of every 5', () => {
    const { run } = evolved('shootingStar');
    steps(run, 120);
    steps(run, 30, { x: -1 });
    expect(ofKind(run, 'flame')).toEqual([]);
    steps(run, 150);
    steps(run, 30, { x: 1 });
    expect(ofKind(run, 'flame').length).toBeGreaterThan(4);
  });

  test('Gatling fires a hail for a heap of loot', () => {
    const { run } = evolved('gatling');
    for (const rock of armed(run, 'pebble', 30)) bring(run, rock, 0, 250);
    expect(only(gather(run, 30), 'sparked').length).toBeGreaterThan(3);
  });

  test('Starburst fires a spark at each of several threats as a charge is spent', () => {
    const { run, world } = evolved('starburst');
    for (const rock of armed(run, 'pebble', 6)) bring(run, rock, 0, 250);
    const events = [...fly(run, 1, DASH), ...fly(run, 30)];
    expect(only(events, 'shattered')).toHaveLength(world.rules.starburst.sparks);
  });

  test('Phoenix gives back the second heart, once', () => {
    const { run } = evolved('phoenix');
    run.editStats({ hearts: 2 });
    const heartsAfterHit = () => {
      ram(run, armed(run, 'pebble')[0]);
      steps(run, 200);
      return stats(run).hearts;
    };
    expect([heartsAfterHit(), heartsAfterHit()]).toEqual([2, 1]);
  });

  test('Supernova sets off a shock wave as the chain fills a level', () => {
    const { run, world } = evolved('supernova');
    const radius = 2 * world.rules.supernova.radiusPerLevel;
    expect(only(fillChain(run), 'burst')).toMatchObject([{ amount: radius }]);
  });
});

test('in Roulette, a perk that a hit takes is gone, with its drone and its evolution', () => {
  const simulation = startV2('voyage', { twist: 'roulette', perks: { wingman: 3, arc: 1 } });
  const { run } = simulation;
  run.editStats({ leg: 2 });
  simulation.switchSystem('stages', false);
  until(run, 'arrived');
  steps(run, 150);
  expect([ofKind(run, 'wingman').length, ofKind(run, 'fence').length]).toEqual([3, 1]);
  for (let hit = 0; hit < 4; hit++) {
    run.editStats({ hearts: 3 });
    expect(only(ram(run, armed(run, 'well')[0]), 'hit')).toHaveLength(1);
    for (const { id } of ofKind(run, 'well')) run.remove(id);
    steps(run, 100);
  }
  expect(player(run)).toMatchObject({ build: '', evolutions: '' });
  expect([...ofKind(run, 'wingman'), ...ofKind(run, 'fence')]).toEqual([]);
});
