import { expect, test } from 'vitest';
import { steps } from '../../support/runs.ts';
import { collect, dummy, fly, hintsShown, HOLD, only, rules, truce } from './setup.ts';

test('only how to move shows at first, and all have shown by 15 s, and stay until used', () => {
  const { run, world } = truce();
  run.step();
  expect(hintsShown(world)).toEqual(['move']);
  for (const ticks of [899, 600]) {
    steps(run, ticks);
    expect(hintsShown(world)).toEqual(['move', 'lock', 'roll', 'gems']);
  }
});

test('each goes when it has been used, and the next soon follows', () => {
  const simulation = truce();
  const { run, world } = simulation;
  dummy(simulation, 99);
  const uses = [
    () => fly(run, 1, { y: -1 }),
    () => [...fly(run, 15, HOLD), ...fly(run, 1)],
    () => fly(run, 1, { alt: true }),
    () => collect(run, 'gem', rules.gun.gemsPerTier[0]),
  ];
  const seen = uses.map((use) => {
    expect(only(use(), 'learned')).toHaveLength(1);
    steps(run, 60);
    return hintsShown(world);
  });
  expect(seen).toEqual([['lock'], ['roll'], ['gems'], []]);
});

test('pressing the button with nothing to lock on to teaches nothing', () => {
  const { run, world } = truce();
  steps(run, 30, HOLD);
  steps(run, 900);
  expect(hintsShown(world)).toContain('lock');
});

test('what the player has already done is never taught', () => {
  const { run, world } = truce();
  expect(only(fly(run, 1, { alt: true }), 'learned')).toEqual([]);
  steps(run, 900);
  expect(hintsShown(world)).toEqual(['move', 'lock', 'gems']);
});
