import { expect, test } from 'vitest';
import { botPlays, ofKind, steps } from '../../support/runs.ts';
import { createRunV1 } from '../../support/versions.ts';
import {
  armed,
  dash,
  fly,
  GAME,
  graze,
  only,
  put,
  quiet,
  rules,
  simulate,
  stats,
  threats,
  until,
  waitFor,
} from './setup.ts';

test('time and flight pay nothing', () => {
  const run = quiet();
  dash(run);
  steps(run, 300, { x: -1 });
  steps(run, 300);
  expect(stats(run).score).toBe(0);
});

test.each(Object.entries(rules.points.collected))('a %s pays %i, once', (kind, amount) => {
  const run = quiet();
  const id = put(run, kind);
  expect(only(fly(run, 10), 'scored')).toMatchObject([{ id, amount }]);
  expect(stats(run).score).toBe(amount);
});

test('a graze and a smash each pay their points, times the chain', () => {
  const run = quiet();
  const [grazed] = only(graze(run, armed(run, 'pebble')[0]), 'scored');
  expect(grazed.amount).toBe(rules.points.grazed * Number(stats(run).chain));
  put(run, 'hunter', 80);
  const [smashed] = only(dash(run), 'scored');
  expect(smashed.amount).toBe(rules.points.smashed * Number(stats(run).chain));
});

test('in real play, every point comes on the tick of a deed', () => {
  const played = createRunV1(GAME, { seed: 3 });
  botPlays(played, 120);
  const { score } = stats(played);
  const events = Array.from({ length: 400 }, (_, i) =>
    fly(played, 1, { x: (i >> 6) % 2 ? 1 : -1, fire: i % 20 === 0 }),
  ).flat();
  const scored = only(events, 'scored');
  const deeds = events.filter(({ type }) => type in rules.points);
  expect(scored.length).toBeGreaterThan(0);
  expect(scored.map(({ id, tick }) => [id, tick])).toEqual(deeds.map(({ id, tick }) => [id, tick]));
  expect(scored.reduce((sum, { amount }) => sum + amount, score)).toBe(stats(played).score);
});

test.each(['gem', 'heart'] as const)('a %s that is left lying runs out', (kind) => {
  const run = quiet();
  const id = put(run, kind, 400);
  expect(until(run, 'expired')).toMatchObject({ id, tick: rules[kind].lifeTicks });
  expect(ofKind(run, kind)).toEqual([]);
});

/** The first stage, overstayed, with its board cleared and no more to come. */
function inOvertime() {
  const simulation = simulate({ off: ['hearts', 'gates'] });
  const { run } = simulation;
  waitFor(run, () => ofKind(run, 'hunter').length > 0, 30);
  simulation.switchSystem('stages', false);
  for (const { id } of run.state().entities.slice(1)) run.remove(id);
  // Any chain that passing rocks built has to run out.
  waitFor(run, () => stats(run).chain === 1, 30);
  return simulation;
}

test('in overtime no deed pays, builds the chain or leaves gems', () => {
  const { run } = inOvertime();
  const before = stats(run);
  const events = graze(run, armed(run, 'pebble')[0]);
  put(run, 'gem');
  put(run, 'boulder', 100);
  events.push(...dash(run));
  for (const deed of ['grazed', 'collected', 'smashed']) expect(only(events, deed)).toHaveLength(1);
  expect(stats(run)).toEqual(before);
  expect(ofKind(run, 'gem')).toEqual([]);
});

test('the next stage pays again', () => {
  const simulation = inOvertime();
  const { run } = simulation;
  const { score } = stats(run);
  for (const name of ['stages', 'gates']) simulation.switchSystem(name, true);
  put(run, 'portal');
  until(run, 'stageBegan');
  expect(threats(run).map(({ kind }) => kind)).not.toContain('hunter');
  expect(stats(run).score).toBe(score);
  put(run, 'gem');
  run.step();
  expect(stats(run).score).toBe(score + rules.points.collected.gem);
});
