import { expect, test } from 'vitest';
import { byId, player } from '../../support/runs.ts';
import { createRunV1 } from '../../support/versions.ts';
import { armed, bring, fly, GAME, only, put, quiet, ram, rules, stats, until } from './setup.ts';

test('a run starts with 3 hearts, a chain of 1 and no points, in stage 1', () => {
  expect(stats(createRunV1(GAME))).toEqual({ score: 0, hearts: 3, chain: 1, stage: 1 });
});

test('a hit costs one heart, is emitted on the hazard, and uses up a rock', () => {
  const run = quiet();
  const [id] = armed(run, 'boulder');
  expect(only(ram(run, id), 'hit')).toMatchObject([{ id, kind: 'boulder', amount: 1 }]);
  expect(run.state()).toMatchObject({ status: 'playing', stats: { hearts: 2 } });
  expect(byId(run, id)).toBeUndefined();
});

test('hazards that hit together cost one heart', () => {
  const run = quiet();
  for (const id of armed(run, 'asteroid', 3)) bring(run, id);
  expect(only(fly(run, 1), 'hit')).toHaveLength(1);
  expect(stats(run).hearts).toBe(2);
});

test('a hit gives 1.5 s of safety', () => {
  const run = quiet();
  bring(run, armed(run, 'wall')[0]);
  const [first, ...later] = only(fly(run, 200), 'hit').map(({ tick }) => tick);
  expect(later).toEqual([first + 90, first + 180]);
});

test('a heart that is picked up adds one, up to 5', () => {
  const run = quiet();
  const seen = Array.from({ length: 3 }, () => {
    put(run, 'heart');
    return [only(fly(run, 1), 'healed').length, stats(run).hearts];
  });
  expect(seen).toEqual([
    [1, 4],
    [1, 5],
    [0, 5],
  ]);
});

test('the last heart freezes the board, with the cause on it, and soon ends the run', () => {
  const run = quiet();
  const [id] = armed(run, 'comet');
  put(run, 'pebble', 200, 0, { vx: 1 });
  run.editStats({ hearts: 1 });
  const [died] = only(ram(run, id), 'died');
  const { entities } = run.state();
  expect(run.state()).toMatchObject({ status: 'dying', stats: { hearts: 0 } });
  expect(byId(run, id)).toBeDefined();
  fly(run, 5, { x: 1, fire: true });
  const { tick } = until(run, 'gameOver');
  expect(tick - died.tick).toBe(rules.hearts.dyingTicks);
  // One press must play again within 1.5 s.
  expect(tick - died.tick).toBeLessThan(90);
  expect(run.state()).toMatchObject({ status: 'over', entities });
});

test('what took the last heart is kept for game over to name', () => {
  const run = quiet();
  run.editStats({ hearts: 2 });
  ram(run, armed(run, 'pebble')[0]);
  fly(run, 90);
  ram(run, armed(run, 'hail')[0]);
  until(run, 'gameOver');
  expect(player(run).lastHitBy).toBe('hail');
});

test('the hit shape is smaller than the rocket looks', () => {
  const hitsAt = (clearance: number) => {
    const run = quiet();
    const [id] = armed(run, 'asteroid');
    bring(run, id, byId(run, id).radius + clearance);
    return only(fly(run, 1), 'hit').length;
  };
  expect(hitsAt(rules.rocket.halfSize - 2)).toBe(0);
  expect(hitsAt(player(quiet()).radius - 1)).toBe(1);
});
