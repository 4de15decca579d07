import { expect, test } from 'vitest';
import { everyClimb } from '#tools/climbs/climbs';
import { hasWayUp } from '#tools/climbs/search';

// A sample of `npm run climbs`.
const climbs = everyClimb();
const chunks = [...new Set(climbs.map(({ above }) => above.chunk))];
const LONG = { timeout: 120_000 };

test.each(chunks)('%s has a way up in the last stage that has it', LONG, (name) => {
  const climb = climbs.findLast(({ above, isJoin }) => !isJoin && above.chunk === name);
  expect(hasWayUp(climb, 300)).toBe(true);
});

test('one join in two hundred has a way across', LONG, () => {
  const sample = climbs.filter(({ isJoin }, index) => isJoin && index % 199 === 0);
  expect(sample.length).toBeGreaterThan(100);
  expect(sample.filter((climb, index) => !hasWayUp(climb, (97 * index) % 900))).toEqual([]);
});

test('rows that are further apart than a hop have none', LONG, () => {
  const [climb] = climbs;
  expect(hasWayUp({ ...climb, above: { ...climb.above, gap: 200 } }, 0)).toBe(false);
});
