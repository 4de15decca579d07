import { describe, expect, test } from 'vitest';
import { Shield } from '#components/index';
import { startV2, takePerk } from '../../support/builds.ts';
import { armed, bring, fly, only, put, ram, stats, until } from '../../support/overdrive.ts';
import { botPlays, byId, ofKind, player, steps } from '../../support/runs.ts';

// The perks and evolutions that version 2 adds, on the belt's empty board unless they need another.

const calm = (perks) => startV2('asteroids-overdrive', { perks, off: ['stages'] });
const FOX_RECHARGE = 1.1;
const DASH = { fire: true };

/** A harmful rock at rest, this far from the player. */
function rockAt(run, dx, dy = 0, kind = 'pebble') {
  const [id] = armed(run, kind);
  bring(run, id, dx, dy);
  return id;
}

function gather(run, count) {
  for (let i = 0; i < count; i++) put(run, 'gem');
  return fly(run, 1);
}

/** Fills a level of the chain by grazing two rocks, which are then taken away. */
function fillChain(run) {
  run.editStats({ chain: 1 });
  const ids = armed(run, 'hail', 2);
  for (const id of ids) bring(run, id, 0, 55);
  const events = fly(run, 1);
  for (const id of ids) if (byId(run, id)) run.remove(id);
  return events;
}

describe('perks', () => {
  test('Daredevil takes a heart, but never the last, and adds 30% to the points for each level', () => {
    const simulation = calm({});
    const { run } = simulation;
    const seen = [1, 2, 3].map(() => {
      takePerk(simulation, 'daredevil');
      return [stats(run).hearts, only(gather(run, 1), 'scored')[0].amount];
    });
    expect(seen).toEqual([
      [2, 26],
      [1, 32],
      [1, 38],
    ]);
  });

  test('Static throws sparks only while the charge is full', () => {
    const { run } = calm({ static: 3 });
    fly(run, 20, DASH);
    const rock = rockAt(run, 0, 200);
    const waited = [];
    while (player(run).charges < 1) waited.push(...fly(run, 1));
    expect(only(waited.slice(0, -2), 'sparked')).toEqual([]);
    expect(until(run, 'shattered', 120).id).toBe(rock);
  });

  test('Coin gun fires once enough loot is in, and keeps its spark until there is a target', () => {
    const { run, world } = calm({ coinGun: 1 });
    const rock = rockAt(run, 0, 200);
    expect(only(gather(run, world.rules.coinGun.lootPerSpark - 1), 'sparked')).toEqual([]);
    bring(run, rock, 600, 300);
    expect(only([...gather(run, 1), ...fly(run, 30)], 'sparked')).toEqual([]);
    bring(run, rock, 0, 200);
    expect(until(run, 'shattered', 30).id).toBe(rock);
  });

  test('Bounty marks an enemy, which then drops more', () => {
    const { run, world } = calm({ bounty: 2 });
    const rock = rockAt(run, 120);
    expect(only(fly(run, 1), 'marked')).toMatchObject([{ id: rock }]);
    const [smashed] = only(fly(run, 10, DASH), 'smashed');
    expect(smashed.amount).toBe(1 + 2 * world.rules.bounty.lootPerLevel);
  });

  test('Rampage comes of a long chain, and for a while breaks what would have hit', () => {
    const { run, world } = calm({ rampage: 1 });
    const log = Array.from({ length: world.rules.rampage.fills }, () => fillChain(run));
    expect(log.map((events) => only(events, 'rampaged').length).join('')).toMatch(/^0+1$/);
    expect(only(ram(run, armed(run, 'boulder')[0]), 'shattered')).toHaveLength(1);
    steps(run, only(log.at(-1), 'rampaged')[0].amount);
    expect(only(ram(run, armed(run, 'boulder')[0]), 'hit')).toHaveLength(1);
  });

  test('Harvest turns loot into charge', () => {
    const gain = (perks) => {
      const { run } = calm(perks);
      fly(run, 12, DASH);
      gather(run, 4);
      return player(run).charges;
    };
    const { chargePerLevel } = calm({}).world.rules.harvest;
    expect(gain({ harvest: 2 }) - gain({})).toBeCloseTo(4 * 2 * chargePerLevel * FOX_RECHARGE);
  });

  test('in the tower, Rampage is a flight too', () => {
    const { run, world } = startV2('jump-overdrive', { perks: { rampage: 1 } });
    while (only(run.state().events, 'rampaged').length === 0 && world.tick < 600) {
      put(run, 'star');
      run.step();
    }
    const from = player(run).y;
    until(run, 'flightEnded');
    expect(from - player(run).y).toBeGreaterThan(600);
  });

  test('in the tower, Payback shakes stars loose for the fox to gather, even in a fall', () => {
    const gathered = (perks) => {
      const { run, definition } = startV2('jump-overdrive', { perks });
      botPlays(run, 300, 'expert', definition);
      run.edit(player(run).id, { y: stats(run).cameraY + 800, vy: 5 });
      until(run, 'hit');
      return only(fly(run, 150), 'collected').length;
    };
    expect(gathered({ payback: 1 }) - gathered({})).toBeGreaterThanOrEqual(5);
  });

  test('in Space, Harvest gives rapid fire, and Dynamo hurries the lock-on', () => {
    const counts = (perks) => {
      const { run } = startV2('space-overdrive', {
        perks,
        off: ['stages', 'laser-strikes', 'missile-strikes', 'gunnery', 'gun-growth'],
      });
      run.spawn('bomber');
      const events = Array.from({ length: 300 }, (_, tick) => {
        if (tick % 10 === 0) put(run, 'gem', 0, 0, { z: 0 });
        return fly(run, 1, { fire: stats(run).locks === 0 });
      }).flat();
      return [only(events, 'fired').length, only(events, 'salvo').length];
    };
    const [shots, salvos] = counts({});
    expect(counts({ harvest: 1 })[0]).toBeGreaterThan(1.2 * shots);
    expect(counts({ recharge: 3 })[1]).toBeGreaterThan(1.4 * salvos);
  });

  test("no build holds the belt's hunters off", () => {
    const perks = { shield: 3, payback: 3, wingman: 3, arc: 3, recharge: 3 };
    const { run } = startV2('asteroids-overdrive', { perks, off: ['gates'] });
    steps(run, 120 * 60);
    expect(run.state().status).toBe('over');
  });

  test("Afterburn's trail breaks a rock that comes after the dash, and burns out", () => {
    const { run } = calm({ afterburn: 1 });
    const [rock] = armed(run, 'pebble');
    fly(run, 14, DASH);
    bring(run, rock, -100);
    expect(only(fly(run, 1), 'shattered')).toMatchObject([{ id: rock }]);
    steps(run, 180);
    expect(ofKind(run, 'flame')).toEqual([]);
  });

  test('Ricochet sends an acorn on from one monster to the next', () => {
    const smashed = (perks) => {
      const { run } = startV2('jump-overdrive', { perks, off: ['gravity', 'landing'] });
      const [first, second] = armed(run, 'prickle', 2);
      bring(run, first, 0, -200);
      bring(run, second, 150, -300);
      return only([...fly(run, 1, { fire: true }), ...fly(run, 45)], 'smashed').length;
    };
    expect([smashed({}), smashed({ ricochet: 1 })]).toEqual([1, 2]);
  });

  test('Riposte makes a roll fire a missile for each level', () => {
    const { run } = startV2('space-overdrive', { perks: { riposte: 2 }, off: ['stages', 'gun'] });
    for (const x of [-4, 0, 4]) run.spawn('dart', { x, z: -20 });
    expect(only(fly(run, 40, { alt: true }), 'smashed')).toHaveLength(2);
  });

  test('Shield mends when a boss goes down', () => {
    const { run, world } = calm({ shield: 2 });
    run.spawn('worm');
    run.step();
    for (const { id } of ofKind(run, 'wormSore')) run.remove(id);
    until(run, 'bossDown');
    expect(world.store(Shield).hitsLeft[world.player]).toBe(2);
  });

  test('what a perk breaks scores, and feeds the chain', () => {
    const { run } = calm({ wingman: 2 });
    const rocks = armed(run, 'pebble', 2);
    ofKind(run, 'wingman').forEach(({ x, y }, i) => run.edit(rocks[i], { x, y }));
    fly(run, 1);
    expect(stats(run).chain).toBe(2);
    expect(stats(run).score).toBeGreaterThan(0);
  });
});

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
    bring(run, beyond, 290);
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

  test('Midas touch adds to each drop', () => {
    const { run } = evolved('midas');
    steps(run, 30);
    rockAt(run, 100);
    const taken = only([...fly(run, 1, DASH), ...fly(run, 10)], 'collected');
    expect([...taken, ...ofKind(run, 'nugget'), ...ofKind(run, 'gem')]).toHaveLength(2);
  });

  test('Shooting star lays flames as the player moves, and only then', () => {
    const { run } = evolved('shootingStar');
    steps(run, 120);
    expect(ofKind(run, 'flame')).toEqual([]);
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
