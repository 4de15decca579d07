import { describe, expect, test } from 'vitest';
import { voyageRulesV2 } from '#games/voyage/sim/v2/rules';
import { currentStage } from '#systems/overdrive/stages';
import { beatBoss, buildOf, numbers, startV2 } from '../../support/builds.ts';
import { fly, only, put, stats, until, waitFor } from '../../support/overdrive.ts';
import { ofKind, player } from '../../support/runs.ts';

const { ways, richerFactor } = voyageRulesV2;
const WAYS = [
  ['safer', 1],
  ['richer', 2],
];

/** Goes to a leg, and plays unharmed until its signposts come. */
function reachFork(simulation, leg) {
  const { run, definition } = simulation;
  if (leg > 1) run.editStats({ leg });
  simulation.switchSystem('hearts', false);
  const bot = definition.createBot(1, definition.rules, 'expert');
  for (let ticks = 0; ticks < 1800 && ofKind(run, 'signpost').length === 0; ticks++) {
    run.step(bot(run.state()));
  }
}

function takeWay(simulation, leg, way) {
  const { run } = simulation;
  reachFork(simulation, leg);
  const { x, y } = ofKind(run, 'signpost').find((one) => one.way === way);
  run.edit(player(run).id, leg === 1 ? { x, y: y + 60, vx: 0, vy: -10 } : { x, y });
  return until(run, 'wayTaken');
}

describe.each([1, 2, 3])('leg %i', (leg) => {
  test.each(WAYS)('has a %s way, which decides its stages', (name, way) => {
    const simulation = startV2('voyage', { seed: leg });
    const { run } = simulation;
    expect(takeWay(simulation, leg, way).amount).toBe(way);
    expect(ofKind(run, 'signpost')).toEqual([]);
    const [next, last] = [1, 2].map(() => {
      run.editStats({ stage: stats(run).stage + 1 });
      run.step();
      return currentStage(simulation.world);
    });
    const taken = ways[leg - 1][name];
    expect(taken.stages).toContain(next.id);
    expect(last.id).toBe(taken.bossStage);
    expect([next.boss, last.boss]).toContain(taken.boss);
  });
});

test('each sequence of ways has a route of its own', { timeout: 60_000 }, () => {
  const routes = numbers(8).map((bits) => {
    const simulation = startV2('voyage');
    for (const leg of [1, 2, 3]) takeWay(simulation, leg, 1 + ((bits >> (3 - leg)) & 1));
    return stats(simulation.run).route;
  });
  expect(routes).toEqual([111, 112, 121, 122, 211, 212, 221, 222]);
});

test('the richer way pays more, until its leg ends', () => {
  const gemPoints = (way, leg) => {
    const simulation = startV2('voyage');
    const { run } = simulation;
    takeWay(simulation, 2, way);
    if (leg === 3) {
      run.editStats({ leg });
      until(run, 'arrived');
    }
    run.editStats({ chain: 1 });
    const id = put(run, 'gem', 0, 0, { z: 0 });
    const events = fly(run, 1);
    return only(events, 'scored').find((event) => event.id === id).amount / stats(run).chain;
  };
  expect(gemPoints(2, 2) / gemPoints(1, 2)).toBeCloseTo(richerFactor, 1);
  expect(gemPoints(2, 3)).toBe(gemPoints(1, 3));
});

test('a fork that is ignored is gone before the portals come, and takes the safer way', () => {
  const simulation = startV2('voyage');
  const { run } = simulation;
  run.editStats({ leg: 2 });
  simulation.switchSystem('hearts', false);
  waitFor(run, () => ofKind(run, 'portal').length > 0);
  expect([ofKind(run, 'signpost'), stats(run).route]).toEqual([[], 0]);
  const [{ x, y }] = ofKind(run, 'portal');
  run.edit(player(run).id, { x, y });
  until(run, 'stageBegan');
  expect(stats(run).route).toBe(10);
  expect(ways[1].safer.stages).toContain(currentStage(simulation.world).id);
});

test("the tower's last boss is no win in a Voyage", () => {
  const simulation = startV2('voyage', { off: ['hearts'] });
  simulation.run.spawn('kraken');
  simulation.run.step();
  beatBoss(simulation);
  expect(stats(simulation.run).won).toBe(false);
});

test('the build, its evolution and the pilot go from leg to leg', () => {
  const perks = { reach: 3, harvest: 1 };
  const simulation = startV2('voyage', { perks, pilot: 'owl' });
  const { run } = simulation;
  run.step();
  for (const leg of [2, 3]) {
    run.editStats({ leg });
    expect(only(fly(run, 150), 'evolved')).toEqual([]);
    expect(buildOf(simulation)).toEqual(perks);
    expect(player(run)).toMatchObject({ pilot: 'owl', evolutions: 'scythe' });
    expect(ofKind(run, 'scythe')).toHaveLength(2);
  }
});

test('Roulette never deals a sixth perk', () => {
  const simulation = startV2('voyage', { twist: 'roulette' });
  for (const stage of numbers(20)) {
    simulation.run.editStats({ stage: stage + 1 });
    simulation.run.step();
  }
  expect(Object.values(buildOf(simulation))).toEqual([3, 3, 3, 3, 3]);
});
