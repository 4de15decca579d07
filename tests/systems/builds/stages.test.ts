import { describe, expect, test } from 'vitest';
import { findGame } from '#games/index';
import { hazardsIn } from '#games/jump-overdrive/sim/v2/deal-chunks';
import { dealFormations } from '#games/space-overdrive/sim/v2/formations';
import { stageIdAt } from '#systems/overdrive/stage-deck';
import { beatBoss, numbers, OWN_GAMES, startV2 } from '../../support/builds.ts';
import { checkOddEdits } from '../../support/odd-edits.ts';
import { fly, only, put, stats, threats, until, waitFor } from '../../support/overdrive.ts';
import { ofKind, player, steps } from '../../support/runs.ts';

/** Dealing needs only the rules and the seed. */
const worldOf = (game, seed) => ({ rules: findGame(game, 2).rules, seed });
const stagesOf = (world, count) => numbers(count).map((i) => stageIdAt(world, i + 1));

describe.each([
  ['asteroids-overdrive', 9, 'pulsar'],
  ['jump-overdrive', 7, 'kraken'],
  ['space-overdrive', 6, 'mothership'],
])('%s', (game, length, lastBoss) => {
  const { stages } = findGame(game, 2).rules;
  const runs = numbers(40).map((seed) => stagesOf(worldOf(game, seed), length));

  test('deals its stages by the seed, none twice, and the last boss last', () => {
    expect(new Set(runs.map(String)).size).toBeGreaterThanOrEqual(15);
    for (const ids of runs) {
      expect(new Set(ids).size).toBe(length);
      expect(stages[ids.at(-1)].boss).toBe(lastBoss);
    }
  });

  test('has a use for every stage, and a stage for any number', () => {
    const dealt = numbers(40).flatMap((seed) => stagesOf(worldOf(game, seed), 20));
    expect(new Set(dealt)).toEqual(new Set(Object.keys(stages)));
    expect(stages).toHaveProperty(stageIdAt(worldOf(game, 0), 1e9));
  });

  test('is won by beating its last boss, and by no other', () => {
    const bosses = new Set(Object.values(stages).flatMap(({ boss }) => boss ?? []));
    for (const boss of bosses) {
      const simulation = startV2(game, { off: ['stages', 'hearts'] });
      simulation.run.spawn(boss);
      simulation.run.step();
      beatBoss(simulation);
      expect([boss, stats(simulation.run).won]).toEqual([boss, boss === lastBoss]);
    }
  });
});

test.each([
  ['asteroids-overdrive', 'pulsar'],
  ['jump-overdrive', 'kraken'],
])('%s goes on after its win, which counts once', (game, boss) => {
  const simulation = startV2(game, { off: ['stages', 'hearts', 'attraction'] });
  const { run } = simulation;
  const wins = [1, 2].map(() => {
    run.editStats({ hearts: 5 });
    run.spawn(boss);
    run.step();
    beatBoss(simulation);
    return only(run.state().events, 'won').length;
  });
  expect(wins).toEqual([1, 0]);
  steps(run, 400);
  expect(run.state()).toMatchObject({ status: 'playing', stats: { won: true } });
});

describe('a new hazard is met alone first', () => {
  test('in the tower, where no chunk brings more than one', () => {
    for (const seed of numbers(200)) {
      const world = worldOf('jump-overdrive', seed);
      const met = new Set();
      for (const { chunk } of numbers(7).flatMap((i) => world.rules.dealChunks(world, i + 1))) {
        const fresh = hazardsIn(world.rules, chunk).filter((mark) => !met.has(mark));
        expect(fresh.length, `${chunk} on seed ${seed}`).toBeLessThanOrEqual(1);
        for (const mark of fresh) met.add(mark);
      }
    }
  });

  test('in Space, where a new fighter flies only with its own kind', () => {
    for (const seed of numbers(100)) {
      const world = worldOf('space-overdrive', seed);
      const met = new Set();
      for (const name of dealFormations(world, 36)) {
        const { kinds } = world.rules.formations[name];
        if (kinds.some((kind) => !met.has(kind))) expect(kinds).toHaveLength(1);
        for (const kind of kinds) met.add(kind);
      }
    }
  });

  test.each(numbers(3))('in the belt, where it opens its stage, on seed %i', (seed) => {
    const { run } = startV2('asteroids-overdrive', { seed, off: ['hearts', 'gates'] });
    const met = new Set(['pebble', 'asteroid', 'boulder']);
    for (const stage of [2, 4, 5, 7, 8]) {
      run.editStats({ stage });
      for (let second = 0; second < 15; second++) {
        steps(run, 60);
        for (const { kind } of threats(run)) {
          // What a hazard fires comes with it.
          if (second >= 3 && !/^(bolt|splinter)$/.test(kind)) expect(met).toContain(kind);
          met.add(kind);
        }
      }
    }
  });
});

describe.each(OWN_GAMES)('the gates of %s', (game) => {
  const gatesOf = (run) => run.state().entities.filter(({ perk }) => perk);

  test.each([0, 1, 2])('are three, and steering into gate %i gives its perk', (index) => {
    const simulation = startV2(game, { seed: 5, off: ['hearts'] });
    const { run, definition } = simulation;
    const bot = definition.createBot(5, definition.rules, 'expert');
    while (gatesOf(run).length === 0) run.step(bot(run.state()));
    const gates = gatesOf(run);
    expect(gates).toHaveLength(3);
    const { x, y, perk } = gates[index];
    run.edit(player(run).id, game.startsWith('jump') ? { x, y: y + 60, vx: 0, vy: -10 } : { x, y });
    waitFor(run, () => gatesOf(run).length === 0);
    expect(player(run).build).toBe(`${perk}:1`);
  });
});

test.each([-8, -2.9, 0, 2.7, 8])("at x = %d, the ship can't miss Space's gates", (x) => {
  const { run } = startV2('space-overdrive', { off: ['hearts', 'gravity-wells'] });
  run.edit(player(run).id, { x, y: 4.5 });
  waitFor(run, () => ofKind(run, 'gate').length > 0, 10);
  const nearest = ofKind(run, 'gate').sort((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x))[0];
  expect(only(fly(run, 260), 'perkTaken')).toMatchObject([{ id: nearest.id }]);
});

test.each([
  ['asteroids-overdrive', { width: 1280, height: 720, start: { x: 640, y: 360 } }],
  ['jump-overdrive', { width: 422, height: 750, start: { x: 211, y: 713 } }],
  ['space-overdrive', { width: 8, height: 4, start: { x: 0, y: 0 } }],
])('no run of odd edits crashes %s', { timeout: 60_000 }, (game, field) => {
  checkOddEdits(findGame(game, 2), field, 15);
});

test('in the tower, a boss fight stops paying when the ink rises, until it is won', () => {
  const simulation = startV2('jump-overdrive', { off: ['hearts', 'rescue'] });
  const { run } = simulation;
  const starPoints = () => {
    put(run, 'star');
    return only(fly(run, 1), 'scored').find(({ kind }) => kind === 'star').amount;
  };
  run.spawn('ufo');
  expect(starPoints()).toBeGreaterThan(0);
  until(run, 'overtime');
  expect(starPoints()).toBe(0);
  beatBoss(simulation);
  expect(starPoints()).toBeGreaterThan(0);
});

test('in the tower, nothing pays after 50 s without new height, until the fox climbs', () => {
  const { run } = startV2('jump-overdrive', { off: ['hearts', 'rescue'] });
  const starPoints = () => {
    put(run, 'star');
    return only(fly(run, 1), 'scored').find(({ kind }) => kind === 'star').amount;
  };
  fly(run, 49 * 60);
  expect(starPoints()).toBeGreaterThan(0);
  until(run, 'overtime');
  expect(starPoints()).toBe(0);
  const [fox] = run.state().entities;
  run.edit(fox.id, { y: run.state().stats.cameraY });
  fly(run, 1);
  expect(starPoints()).toBeGreaterThan(0);
});
