import { describe, expect, test } from 'vitest';
import { ofKind, steps } from '../../support/runs.ts';
import {
  arrivals,
  isThreat,
  rules,
  simulate,
  spectate,
  speedOf,
  threats,
  until,
  stagePlans,
} from './setup.ts';

const ROCKS = ['pebble', 'asteroid', 'boulder'];
const REPEAT_FROM = rules.stageOrder.length - rules.repeatedStages;
const LAP = stagePlans.length - REPEAT_FROM;
const numbers = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

/** The kinds of threat that a stage has on its board after one second. */
function opening(stage: number) {
  const run = spectate(stage);
  steps(run, 60);
  return [...new Set(threats(run).map(({ kind }) => kind))];
}

test('each stage of the table says that it has begun, with its number', () => {
  for (const stage of numbers(stagePlans.length)) {
    expect(until(spectate(stage), 'stageBegan')).toMatchObject({ tick: 1, amount: stage });
  }
});

test('each stage but a boss opens with a hazard that no earlier stage had, alone', () => {
  const met = new Set();
  for (const stage of numbers(stagePlans.length)) {
    const seen = arrivals(spectate(stage), 8 * 60).filter(isThreat);
    const first = seen.filter(({ tick }) => tick <= 120).map(({ kind }) => kind);
    if (stage % 4 !== 0) {
      expect(first.length, `stage ${stage}`).toBeGreaterThan(0);
      const known = first.filter((kind) => met.has(kind));
      // Two shooters may share a shot.
      expect(known.filter((kind) => !['bolt', 'splinter'].includes(kind))).toEqual([]);
      expect(seen.map(({ kind }) => kind)).toContainEqual(expect.toBeOneOf(ROCKS));
    }
    for (const { kind } of seen) met.add(kind);
  }
  expect([...met]).toEqual(expect.arrayContaining(['wall', 'comet', 'mine', 'well', 'hail']));
});

test('every fourth stage is a boss, and there are at least two', () => {
  const bosses = numbers(24).map((stage) => {
    const run = spectate(stage);
    steps(run, 60);
    return run.state().entities.find(({ phase }) => phase !== undefined)?.kind;
  });
  expect(bosses.map(Boolean)).toEqual(numbers(24).map((stage) => stage % 4 === 0));
  expect(new Set(bosses.filter(Boolean)).size).toBeGreaterThanOrEqual(2);
});

test('after the last of the table the stages come round again, without end', () => {
  for (const stage of [REPEAT_FROM + 1, stagePlans.length]) {
    expect(opening(stage).length).toBeGreaterThan(0);
    expect(opening(stage + LAP)).toEqual(expect.arrayContaining(opening(stage)));
    expect(opening(stage + 100 * LAP)).toEqual(expect.arrayContaining(opening(stage)));
  }
});

describe('from one stage to the next', () => {
  const rocksOf = (stage: number) =>
    numbers(8).flatMap((seed) => {
      const { run } = simulate({ seed, stage, off: ['hearts', 'gates', 'movement', 'collision'] });
      steps(run, 14 * 60);
      return ROCKS.flatMap((kind) => ofKind(run, kind));
    });
  const count = (rocks) => rocks.length;
  const meanSpeed = (rocks) => {
    const speeds = rocks.filter(({ kind }) => kind === 'asteroid').map(speedOf);
    return speeds.reduce((a, b) => a + b) / speeds.length;
  };
  const growth = (measure: (rocks) => number, from: number, to: number) =>
    measure(rocksOf(to)) / measure(rocksOf(from));

  test('rocks get 1.08 times as fast', () => {
    expect(Math.abs(growth(meanSpeed, 5, 10) ** (1 / 5) - 1.08)).toBeLessThan(0.008);
  });

  test('and come 1.2 times as often', () => {
    // These two have the same cue for rocks.
    expect(Math.abs(growth(count, 9, 10) - 1.2)).toBeLessThan(0.015);
  });

  test.each([13, 14])('each after the tenth counts three times, as in stage %i', (stage) => {
    // Two stages a lap apart share a table, so all that differs between them is the ramp.
    const counted = (measure, factor: number) =>
      Math.round(Math.log(growth(measure, stage - LAP, stage)) / Math.log(factor));
    const expected = LAP + 2 * (stage - 10);
    expect(counted(count, rules.ramp.rate)).toBe(expected);
    expect(counted(meanSpeed, rules.ramp.speed)).toBe(expected);
  });
});
