import { expect, test } from 'vitest';
import { steps } from '../../support/runs.ts';
import { armed, dash, fly, graze, hintsShown, only, simulate } from './setup.ts';

function start() {
  const { run, world } = simulate({ off: ['stages'] });
  return { run, showing: () => hintsShown(world) };
}

test('only how to move shows at first, and all have shown by 15 s, and stay until used', () => {
  const { run, showing } = start();
  run.step();
  expect(showing()).toEqual(['move']);
  for (const ticks of [899, 600]) {
    steps(run, ticks);
    expect(showing()).toEqual(['move', 'dash', 'graze', 'chain']);
  }
});

test('each goes when it has been used, and the next soon follows', () => {
  const { run, showing } = start();
  const [rock] = armed(run, 'pebble');
  const uses = [
    () => fly(run, 1, { y: -1 }),
    () => dash(run),
    () => graze(run, rock),
    () => (run.editStats({ chain: 6 }), fly(run, 1)),
  ];
  const seen = uses.map((use) => {
    expect(only(use(), 'learned')).toHaveLength(1);
    steps(run, 90);
    return showing();
  });
  expect(seen).toEqual([['dash'], ['graze'], ['chain'], []]);
});

test('what the player has already done is never taught', () => {
  const { run, showing } = start();
  expect(only(fly(run, 1, { alt: true }), 'learned')).toEqual([]);
  steps(run, 900);
  expect(showing()).toEqual(['move', 'graze', 'chain']);
});
