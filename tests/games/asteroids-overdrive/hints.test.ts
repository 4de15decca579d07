import { expect, test } from 'vitest';
import { Hint } from '../../../src/components/overdrive.ts';
import { defineQuery } from '../../../src/engine/query.ts';
import { steps } from '../../support/runs.ts';
import { armed, dash, fly, graze, only, simulate } from './setup.ts';

/** Hints are bookkeeping, which `state()` leaves out, so this reads them as the view does. */
function start() {
  const { run, world } = simulate({ off: ['stages'] });
  const showing = () =>
    world
      .query(defineQuery(Hint))
      .filter((hint) => world.tick >= world.store(Hint).showsFrom[hint])
      .map((hint) => world.kindOf(hint));
  return { run, showing };
}

test('only how to move shows at first, and all have shown by 15 s, and stay until used', () => {
  const { run, showing } = start();
  run.step();
  expect(showing()).toEqual(['move']);
  for (const ticks of [899, 600]) {
    steps(run, ticks);
    expect(showing()).toEqual(['move', 'dash', 'graze']);
  }
});

test('each goes when it has been used, and the next soon follows', () => {
  const { run, showing } = start();
  const [rock] = armed(run, 'pebble');
  const uses = [() => fly(run, 1, { y: -1 }), () => dash(run), () => graze(run, rock)];
  const seen = uses.map((use) => {
    expect(only(use(), 'learned')).toHaveLength(1);
    steps(run, 90);
    return showing();
  });
  expect(seen).toEqual([['dash'], ['graze'], []]);
});

test('what the player has already done is never taught', () => {
  const { run, showing } = start();
  expect(only(fly(run, 1, { alt: true }), 'learned')).toEqual([]);
  steps(run, 900);
  expect(showing()).toEqual(['move', 'graze']);
});
