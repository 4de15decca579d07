import { describe, expect, test } from 'vitest';
import { Shield } from '#components/index';
import { beatBoss, startV2, takePerk } from '../../support/builds.ts';
import { armed, bring, fly, only, put, ram, stats, until } from '../../support/overdrive.ts';
import { botPlays, ofKind, player, steps } from '../../support/runs.ts';
import { calm, FOX_RECHARGE, DASH, rockAt, gather, fillChain } from './setup.ts';

// The perks that version 2 adds, on the belt's empty board unless they need another.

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

  test("in the tower, Payback's stars can't refill the chain that the hit has reset", () => {
    const { run, definition } = startV2('jump-overdrive', { perks: { payback: 3, magnet: 3 } });
    botPlays(run, 300, 'expert', definition);
    run.edit(player(run).id, { y: stats(run).cameraY + 800, vy: 5 });
    until(run, 'hit');
    const levels = only(fly(run, 150), 'chainUp').map(({ amount }) => amount);
    expect(Math.max(...levels)).toBeLessThanOrEqual(5);
    expect(levels).not.toEqual([]);
  });

  test('in the belt, what a perk breaks pays as a smash does, and recharges the dash', () => {
    const after = (perks, rocks = 1) => {
      const { run } = calm(perks);
      fly(run, 14, DASH);
      const [hitting, ...near] = armed(run, 'pebble', rocks + 1);
      for (const id of near) bring(run, id, 0, 150);
      ram(run, hitting);
      return { charges: player(run).charges, score: stats(run).score };
    };
    const [plain, withBurst] = [after({}), after({ payback: 1 })];
    expect(withBurst.score - plain.score).toBe(40);
    expect(withBurst.charges - plain.charges).toBeCloseTo(1 / 4);
    // A crowd of rocks gives no more than three do.
    expect(after({ payback: 1 }, 12).charges).toBe(after({ payback: 1 }, 3).charges);
    expect(after({ payback: 1 }, 12).charges).toBeLessThan(1);
  });

  test.each([
    [12, 4],
    [16, 1],
  ])('in stage %i of the belt, four stored dashes make %i in a second', (stage, count) => {
    const { run } = calm({ twinTank: 3 });
    run.editStats({ stage });
    steps(run, 900);
    const events = Array.from({ length: 60 }, (_, tick) => fly(run, 1, { fire: tick % 2 === 0 }));
    expect(only(events.flat(), 'dashed')).toHaveLength(count);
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

  test("in the belt, Afterburn's trail is gone a second after the dash began", () => {
    const { run } = calm({ afterburn: 1 });
    fly(run, 14, DASH);
    fly(run, 46, { x: 1 });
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

  test("the tower's Shield does not", () => {
    const simulation = startV2('jump-overdrive', {
      perks: { shield: 2 },
      off: ['hearts', 'rescue'],
    });
    const { run, world } = simulation;
    run.spawn('ufo');
    beatBoss(simulation);
    expect(world.store(Shield).hitsLeft[world.player]).toBe(0);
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
