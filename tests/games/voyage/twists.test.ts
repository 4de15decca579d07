import { expect, test } from 'vitest';
import { perkLevel } from '#systems/overdrive/perk';
import { PERKS } from '../../support/overdrive.ts';
import { Simulation } from '#engine/simulation';
import { findGame } from '#games/index';
import { TWISTS } from '#games/voyage/sim/options';
import { createRun, playReplay } from '#index';
import { botRun } from '../../support/runs.ts';

const start = (twist) => new Simulation(findGame('voyage', 1), { seed: 1, twist });
const perksOf = ({ world }) =>
  Object.fromEntries(
    PERKS.map((perk) => [perk, perkLevel(world, world.player, perk)]).filter(([, level]) => level),
  );
const idle = (simulation, ticks) => Array.from({ length: ticks }, () => simulation.step());

test.each(TWISTS)('the expert wins with the twist %s, and its replay plays', (twist) => {
  const run = botRun('voyage', { seed: 1, twist, rulesVersion: 1 }, Infinity, 'expert');
  expect(run.state().stats.won).toBe(true);
  expect(playReplay(run.replay()).hash()).toBe(run.hash());
});

test.each(TWISTS)('in version 2, the twist %s can be won, and its replay plays', (twist) => {
  let run;
  for (let seed = 1; seed <= 8 && !run?.state().stats.won; seed++) {
    run = botRun('voyage', { seed, twist }, Infinity, 'expert');
  }
  expect(run.state().stats.won).toBe(true);
  expect(playReplay(run.replay()).hash()).toBe(run.hash());
});

test('a Voyage has no twist unless it is given one', () => {
  expect(JSON.parse(createRun('voyage').replay()).options).not.toHaveProperty('twist');
  expect(JSON.parse(createRun('voyage', { twist: 'glass' }).replay()).options).toMatchObject({
    twist: 'glass',
  });
  expect(() => createRun('voyage', { twist: 'upside-down' })).toThrow(
    'Unknown twist "upside-down"',
  );
});

test.each([
  ['fireworks', 3, { blast: 2, arc: 2, payback: 1 }],
  ['glass', 1, {}],
  ['treasure', 3, { magnet: 3, prospector: 3 }],
  ['turbo', 3, { booster: 2, slim: 2 }],
  ['scavenger', 1, { mender: 3 }],
  ['overcharged', 2, { recharge: 3, twinTank: 2, reach: 1 }],
])('%s starts with %i hearts and its perks, and gives them only once', (twist, hearts, perks) => {
  const simulation = start(twist);
  expect([simulation.world.stats.hearts, perksOf(simulation)]).toEqual([hearts, perks]);
  simulation.run.editStats({ hearts: 0.5 + hearts });
  simulation.run.editStats({ leg: 2 });
  expect([simulation.world.stats.hearts, perksOf(simulation)]).toEqual([0.5 + hearts, perks]);
});

test('glass raises a shield as a stage begins', () => {
  const raised = (twist) => {
    const { run } = start(twist);
    run.step();
    return run.state().events.some(({ type }) => type === 'shieldRaised');
  };
  expect([raised('glass'), raised(undefined)]).toEqual([true, false]);
});

test('roulette deals a perk for a stage, and takes one for a heart', () => {
  const simulation = start('roulette');
  simulation.step();
  expect(Object.values(perksOf(simulation))).toEqual([1]);
  while (simulation.world.stats.hearts === 3) simulation.step();
  expect(perksOf(simulation)).toEqual({});
});

test('unbroken holds a chain that would have run down', () => {
  const chainAfter = (twist) => {
    const simulation = start(twist);
    simulation.run.editStats({ chain: 8 });
    idle(simulation, 200);
    return simulation.world.stats.chain;
  };
  expect([chainAfter('unbroken'), chainAfter(undefined)]).toEqual([8, 7]);
});
