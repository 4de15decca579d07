import { expect, test } from 'vitest';
import { createRunV1 } from '../../support/versions.ts';

function hashAfter(ticks, options, input?) {
  const run = createRunV1('swarm', options);
  for (let tick = 0; tick < ticks; tick++) run.step(input);
  return run.hash();
}

test('keeps its hash past a whole lifetime, however the systems are tuned', () => {
  expect(hashAfter(700, { count: 500 })).toBe('402af7a85a7a532c');
});

test('depends on the seed, and not on the input', () => {
  const hash = hashAfter(50, { count: 100, seed: 1 });
  expect(hashAfter(50, { count: 100, seed: 1 }, { x: 1, y: -1, fire: true })).toBe(hash);
  expect(hashAfter(50, { count: 100, seed: 2 })).not.toBe(hash);
});
