import { expect, test } from 'vitest';
import { checkOddEdits } from '../../support/odd-edits.ts';
import { steps } from '../../support/runs.ts';
import { definition, MIDDLE, put, quiet, rules, simulate, stats } from './setup.ts';

test('no run of odd edits crashes a step, or leaves a number that is not finite', () => {
  const { maxX: width, maxY: height } = rules.board;
  checkOddEdits(definition, { width, height, start: MIDDLE }, 30);
});

test.each(['movement', 'cleanup'])(
  'with %s off, a late stage never overfills the world',
  (name) => {
    const { run } = simulate({ stage: 29, off: [name, 'collision'] });
    steps(run, 25 * 60);
    expect(run.state().tick).toBe(25 * 60);
  },
);

test.each([-3, 0, 2.5, 100])('a chain edited to %d is a whole 1 to 8 by the next deed', (chain) => {
  const run = quiet();
  run.editStats({ chain });
  put(run, 'hunter', 20);
  run.step({ fire: true });
  expect([1, 2, 3, 4, 5, 6, 7, 8]).toContain(stats(run).chain);
  expect(stats(run).score).toBeGreaterThan(0);
});
